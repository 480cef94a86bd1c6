_id: swRulesReference
name: Swords & Wizardry psychic rules
pages:
  - name: Making a psychic
    html: |
      <p>The referee decides who is psychic. Roll one of each die, or pick the rows by hand.</p>
      <table>
      <tr><th>Die</th><th>Table</th><th>What it gives</th></tr>
      <tr><td>d4</td><td>@UUID[Compendium.psionics.sw-tables.RollTable.swTableFuel00000]{fuel}</td><td>Each try drains a point of this score.</td></tr>
      <tr><td>d6</td><td>@UUID[Compendium.psionics.sw-tables.RollTable.swTableFocus0000]{focus}</td><td>The bonus of these attributes is added to psychic rolls.</td></tr>
      <tr><td>d8</td><td>@UUID[Compendium.psionics.sw-tables.RollTable.swTableRejuvenat]{rejuvenation}</td><td>How drained fuel comes back.</td></tr>
      <tr><td>d10</td><td>@UUID[Compendium.psionics.sw-tables.RollTable.swTableEnhancer0]{enhancer}</td><td>Gives +1 while it is present.</td></tr>
      <tr><td>d12</td><td>@UUID[Compendium.psionics.sw-tables.RollTable.swTableConsequen]{consequence}</td><td>What a failed saving throw brings.</td></tr>
      <tr><td>d20</td><td>@UUID[Compendium.psionics.sw-tables.RollTable.swTablePower0000]{power}</td><td>What the psychic can do.</td></tr>
      </table>
      <ul>
      <li>A further power needs only the d20, and shares the other five results.</li>
      <li><strong>Ruling.</strong> A power that is already known is rolled again.</li>
      <li><strong>Ours.</strong> A missing fuel or focus attribute is rolled on 3d6, and missing hit points on the hit dice, with Constitution's bonus on each. A missing score never means death.</li>
      </ul>
  - name: Using a power
    html: |
      <p>Roll d20, add focus, and add 1 if the enhancer is present. The power works if that reaches the saving throw. A natural 1 or 20 is like any other number.</p>
      <ul>
      <li>Every try drains 1 fuel. Fuel 0 is death.</li>
      <li>Focus is one attribute's bonus, or the sum of two: −1 at 8 or less and +1 at 13 or more. A setting changes these to White Box's 6 and 15.</li>
      <li>A drained attribute has the bonus of its current score. <strong>Ours.</strong> The change applies to armour class for Dexterity, and to attacks for Strength, or Dexterity with a missile.</li>
      <li><strong>Ruling.</strong> Each step of bonus that a character's Constitution loses takes a hit point for each hit die, until it recovers. That never takes the last hit point.</li>
      <li>A first-level cleric or magic-user saves on 15, and a fighter, thief or elf on 14; each level is 1 better. A monster saves on 19 less its hit dice. <strong>Ours.</strong> No monster's is below 3, and a class keeps the last figure of its table.</li>
      <li>An unwilling target may make a saving throw of its own. <strong>Ruling.</strong> Only its player or the referee can say that it is willing.</li>
      <li><strong>Ruling.</strong> A power that takes the last point of fuel still works. Otherwise, one whose psychic dies before the target has saved comes to nothing.</li>
      <li>A power lasts while concentration does, though wounds and cures stay. Injury, distraction or a long effort can call for another save, which drains fuel and can fail like the first.</li>
      <li><strong>Ruling.</strong> Several powers can be held at once. One save keeps or loses them all, and a psychic hit counts as injury.</li>
      <li><strong>Ruling.</strong> Mind Shield stops Clairaudience, Clairvoyance, Empathy and Mind Reading.</li>
      <li><strong>Ours.</strong> Touch and melee reach 10 ft. The figures for Astral Spell and Suggestion are ours too.</li>
      <li><strong>Ruling.</strong> The charms, Invisibility and Telekinesis need sight of their target. Other powers and psychic attacks don't, and moving never breaks concentration.</li>
      <li><strong>Ruling.</strong> A charm on a crowd takes its target first, and then the foes in sight that are nearest to it.</li>
      </ul>
  - name: Consequences
    html: |
      <p>A failed save brings the psychic's own consequence. A round is a minute.</p>
      <table>
      <tr><th>d12</th><th>Consequence</th><th>Effect</th></tr>
      <tr><td>1</td><td>Psychic paralysis</td><td>3d6 rounds. No powers, and counts as non-psychic.</td></tr>
      <tr><td>2</td><td>Nosebleed</td><td>3d6 rounds. Messy, and plain for all to see.</td></tr>
      <tr><td>3</td><td>Double vision</td><td>3d6 rounds. −2 wherever sight matters.</td></tr>
      <tr><td>4</td><td>Muteness</td><td>3d6 rounds. Can't speak or chant.</td></tr>
      <tr><td>5</td><td>Unconsciousness</td><td>3d6 rounds. Can't act or concentrate.</td></tr>
      <tr><td>6</td><td>Dizziness</td><td>1d4 rounds. Falls or staggers each round.</td></tr>
      <tr><td>7</td><td>Stun</td><td>1d6 rounds. Can't act or concentrate.</td></tr>
      <tr><td>8</td><td>Blindness</td><td>1d8 rounds. −4 wherever sight matters.</td></tr>
      <tr><td>9</td><td>Deafness</td><td>1d10 rounds. Hears nothing.</td></tr>
      <tr><td>10</td><td>Overpowering headache</td><td>1d12 rounds. Can't concentrate.</td></tr>
      <tr><td>11</td><td>Nausea</td><td>1d20 rounds. Can't concentrate, and will likely vomit.</td></tr>
      <tr><td>12</td><td>Physical injury</td><td>1d6 hit points.</td></tr>
      </table>
      <ul>
      <li><strong>Ruling.</strong> Paralysis, unconsciousness, stun, headache and nausea end concentration, and bar both powers and psychic attacks.</li>
      <li><strong>Ruling.</strong> A paralysed psychic counts as non-psychic.</li>
      <li><strong>Ruling.</strong> The same consequence twice lasts until the later end. Only the referee ends one early.</li>
      <li><strong>Ours.</strong> A dizzy character rolls d10 each round: 1 to 8 is a point of the compass to stagger 5 ft towards, and 9 or 10 is a fall.</li>
      </ul>
  - name: Rejuvenation
    html: |
      <p>Fuel never rises past its full score. Healing and magic restore it as usual, too.</p>
      <table>
      <tr><th>d8</th><th>Method</th><th>Restores</th></tr>
      <tr><td>1</td><td>Meditation</td><td>1 point an hour.</td></tr>
      <tr><td>2</td><td>Chanting</td><td>2 points an hour.</td></tr>
      <tr><td>3</td><td>Immersion in water</td><td>1d4 points, and again once dry.</td></tr>
      <tr><td>4</td><td>Immersion in mud</td><td>1d6 points, and again once dry.</td></tr>
      <tr><td>5</td><td>Clapping</td><td>1d4 points, once a day.</td></tr>
      <tr><td>6</td><td>Sacred postures</td><td>1d6 points, once a day.</td></tr>
      <tr><td>7</td><td>Sleep</td><td>1d8 points a night.</td></tr>
      <tr><td>8</td><td>Suspended animation</td><td>Every point, after a week or more.</td></tr>
      </table>
      <ul>
      <li><strong>Ruling.</strong> Immersion has no daily limit, but the psychic must dry off in between.</li>
      <li><strong>Ruling.</strong> Once a day means 24 hours apart, and a night is 8 hours. Sleep counts as once a day.</li>
      <li><strong>Ruling.</strong> Injury, losing fuel or fighting breaks off a rest, except suspended animation. Meditation and chanting take concentration, so headache, nausea, stun and unconsciousness bar them.</li>
      <li><strong>Ours.</strong> Lost Wisdom returns at a point a day.</li>
      </ul>
  - name: Psychic combat
    html: |
      <p>An attack costs 1 fuel. Roll d20 and add level or hit dice, focus and enhancer. It hits if that reaches the defender's Wisdom, to which a psychic defender adds focus and enhancer.</p>
      <ul>
      <li>A hit takes 1d6 from a psychic's fuel, or from anyone else's Wisdom. At 0, either is death.</li>
      <li>A non-psychic brought to Wisdom 1 or 2 is a robot, and obeys the attacker. <strong>Ruling.</strong> That lasts until Wisdom recovers or the master dies, and a master who can't act gives no orders.</li>
      <li>In a duel both attack at once, from their figures at the start of the round. Both results count, so both can die.</li>
      <li>A non-psychic can't strike back with the mind, but may fight, cast or flee as usual.</li>
      <li>A monster with no Wisdom rolls it once: 1d6 for a lower animal, 2d6 for a higher one, 3d6 if sentient and 4d6 if superhuman.</li>
      <li><strong>Ruling.</strong> A miss brings no consequence, and lost Wisdom lowers the defence against the next attack.</li>
      <li><strong>Ruling.</strong> A psychic who is attacked strikes back or only defends. Each has one attack a round.</li>
      <li><strong>Ruling.</strong> A fight runs to the end only if both owners agree, and pauses before anyone spends a last point.</li>
      <li>Each side rolls d6 for initiative every round. The higher acts first, and tied sides act at once.</li>
      </ul>
  - name: Weapons, armour and morale
    html: |
      <p>Roll d20 and add the class's attack bonus, or a monster's hit dice up to 15. It hits if that reaches the ascending armour class, which is 19 less the descending one. A hit does at least 1.</p>
      <ul>
      <li>With no armour, armour class is 9 [10]. Leather is 7 [12], chain 5 [14] and plate 3 [16]. A shield is one better.</li>
      <li>A bow shoots twice a round, a light crossbow once and a heavy one every other round. Each attack of a monster's routine has its own roll.</li>
      <li><strong>Ours.</strong> A character adds Strength's bonus to hit in melee, and Dexterity's to hit with a missile and to body armour.</li>
      <li><strong>Ours.</strong> A missile is at −2 beyond its range, and reaches twice that. A sling or a thrown weapon is used once a round.</li>
      <li><strong>Ours.</strong> A figure breaks, and flees or surrenders for an hour, if 2d6 is above its morale. A side checks at its first loss and when half are lost, and a lone figure at half its hit points. The usual score is 7.</li>
      </ul>
  - name: Healing and levels
    html: |
      <p>The second level takes 1,250 experience for a thief, 1,500 for a cleric, 2,000 for a fighter and 2,500 for a magic-user. That doubles for each level after. The referee's Charts window has every row.</p>
      <ul>
      <li><strong>Ruling.</strong> A new level rolls only its new hit die, and adds the change in the table's plus. It always gives at least 1 hit point.</li>
      <li><strong>Ours.</strong> Constitution's bonus is added to each hit die.</li>
      <li><strong>Ours.</strong> An elf needs 5,000 for the second level, has a die a level and attacks as a fighter. A magic-user's levels 11 and 12 add no dice or attack bonus.</li>
      <li><strong>Ours.</strong> A hit point heals each day, and all of them after four weeks with no new loss.</li>
      <li><strong>Ruling.</strong> Hit points spent as fuel heal like any others. A rejuvenation pays for what is still missing after that.</li>
      <li><strong>Ours.</strong> The sample monsters' morale and experience, except the Black Bear's.</li>
      </ul>
  - name: Credits
    html: |
      <p>These rules restate, in our own words, <em>Random Psychic Power Generator and Psychic Combat Simulator</em> by Cuparius, of the blog Applied Phantasticality (April 2015). <strong>Ruling</strong> marks our reading of an unclear passage, and <strong>Ours</strong> a rule that we supply.</p>
      <p>Class and spell figures follow White Box, by Marv Breig and Matt Finch, as revised by Charlie Mason. Swords &amp; Wizardry is a trademark of Matthew J. Finch. This system is unofficial, and affiliated with none of them.</p>
