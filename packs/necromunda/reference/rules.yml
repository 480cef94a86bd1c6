_id: necReference0000
name: Necromunda rules reference
pages:
  - name: Power dice
    html: |
      <p>A psyker has a pool of 2 + Mastery power dice, filled each round. Leftovers are lost. They know as many powers as their Mastery.</p>
      <p>To manifest, spend any number of dice and reach Willpower + Difficulty with their total. The margin is what is left over.</p>
      <ul><li>Two or more 1s: it fails, and brings Perils.</li>
      <li>Two or more 6s: it works whatever the total, can't be disrupted, and brings Perils. This outranks the 1s.</li>
      <li>Concentrate, a Basic action, adds 1 to a manifest made with the next action.</li>
      <li>An Engaged psyker may manifest, and draws no Reaction attack.</li></ul>
      <p><strong>Ruling.</strong> Concentrate counts in the margin and in the total to Disrupt.</p>
      <p><strong>Ruling.</strong> A power that isn't Simple can be tried once an activation, but another power can follow it. A Pinned, Seriously Injured or Broken psyker can't manifest.</p>
      <h2>Continuous powers</h2><p>At the start of the activation one die keeps one power, and the rest end. Being Seriously Injured or Broken ends them all.</p>
      <p><strong>Ruling.</strong> Manifesting a power again on the same target replaces it, unless the old total is higher. Declining upkeep is a willing end; having no die for it is not.</p>
  - name: Disrupt
    html: |
      <p>After a successful manifest, each enemy psyker within 18″ who is Active or Pinned may spend dice to beat its total. A tie goes to the caster. Psykers roll apart, never together.</p>
      <p>Double 6 disrupts any total, double 1 fails, and both bring Perils.</p>
      <p><strong>Ruling.</strong> A maintained power can be disrupted against its casting total, once a round by each enemy psyker, unless it came from a double 6. A try at the casting counts for that round.</p>
      <p>A psyker with one die left isn't asked about a total of 6 or more, which that die can't beat.</p>
  - name: Perils of the Warp
    html: |
      <table><thead><tr><th>2D6</th><th>Result</th><th>Effect</th></tr></thead><tbody>
      <tr><td>2–3</td><td>A Tear in Reality</td><td>The psyker is removed. Everyone under a 5″ template on them loses a Wound, with no save.</td></tr>
      <tr><td>4–5</td><td>Immaterium Inverse</td><td>A harmful power takes the psyker as its target. Otherwise they take a S6 D2 hit that ignores armour, and are Pinned.</td></tr>
      <tr><td>6–7</td><td>Seared by the Flame</td><td>A Wound with no save, Pinned, and the activation ends.</td></tr>
      <tr><td>8–9</td><td>Whispers from the Warp</td><td>Insanity, and the activation ends.</td></tr>
      <tr><td>10–11</td><td>Warp Surge</td><td>A free manifest with as many dice: the same power, or any of a disrupter's. Then a S4 hit that ignores armour, and Pinned.</td></tr>
      <tr><td>12</td><td>Daemonic Possession</td><td>+3 Movement, Strength, Toughness and Attacks, WS 2+, and claws of AP −1 D2 in place of weapons. The GM runs them for the game.</td></tr></tbody></table>
      <p><strong>Ruling.</strong> The order is roll, Disrupt, Perils, effect. A successful power resolves under every result but the Inverse, even if its caster is gone. Quickening's actions so outlast an ended activation.</p>
      <p><strong>Ruling.</strong> The Inverse turns a harmful power even on a double 1, and the power's own hit roll or test is still made. It replaces a beneficial power. A disrupter always takes the hit.</p>
      <p><strong>Ruling.</strong> A disrupter's Perils neither stops nor turns the power, and ends nobody's activation.</p>
      <p><strong>Ruling.</strong> A Surge's manifest is optional and can surge again. Each Surge's hit follows its manifest, taken or not.</p>
      <h2>Insanity</h2><p>Roll a D6 at each activation. 1–2: Broken, or gone from the battlefield if Broken already. 3–4: the opponent runs the activation. 5–6: act normally, then pass a Willpower test to recover.</p>
  - name: Powers and skills
    html: |
      <p>Each power and skill is described on its item. Anything may be renamed: what it does is in its fields.</p>
      <ul><li><strong>Ruling.</strong> Demoralise is resisted only by a test that both passes and reaches the casting total.</li>
      <li><strong>Ruling.</strong> Fly is a move of up to 12″, as with a grapnel launcher.</li>
      <li><strong>Ruling.</strong> Beastmaster has one try, from a full pool of its own, and nobody may Disrupt that roll.</li>
      <li><strong>Ruling.</strong> Psychic Ward can save a power's wounds that ignore armour, but nothing from Perils, falls, collisions or fire.</li>
      <li><strong>Ruling.</strong> A Telekinesis collision is one hit on each fighter involved, however far the throw.</li>
      <li><strong>Ruling.</strong> Freeze Time that the Inverse has turned slows the psyker alone. A fighter has the lost action back if the power ends during their activation.</li>
      <li><strong>Ruling.</strong> A fighter who walks into Freeze Time loses an action, and one who walks out has it back.</li>
      <li><strong>Ruling.</strong> Any base stops a push, a Prone one too. Those pushed together go furthest first. A push engages nobody.</li>
      <li><strong>Ruling.</strong> Being pushed by a power doesn't end the psyker's Sanctuary.</li>
      <li><strong>Ruling.</strong> Actions borrowed through Enforce Will or Ware are lost if the psyker is put out of play before they are spent. Enforce Will's victim is still Pinned.</li>
      <li><strong>Ruling.</strong> Each power is tagged harmful or beneficial, for Immaterium Inverse.</li>
      <li><strong>Ruling.</strong> Soul-Bound shifts the roll after it is seen. A Perils that was ignored doesn't use it up.</li>
      <li><strong>Ruling.</strong> Psychic Link picks its one fighter anew each activation.</li>
      <li><strong>Ours.</strong> Machine Empathy's Interaction tests are Intelligence tests.</li>
      <li><strong>Ours.</strong> The Arc Hammer has Melee and Versatile, which follow from its range.</li>
      <li><strong>Ours.</strong> Corruption is a counter with no effect of its own. Null only bars Psychic Link.</li></ul>
  - name: The round
    html: |
      <ol><li>Priority: each side rolls a D6. A tie goes to the side that lacked it, or is rolled again. Everyone is Ready, and pools fill.</li>
      <li>Sides take turns to activate one Ready fighter, who has two actions. Simple actions can repeat, Basic ones can't, and a Double takes both. A leader can bring Ready friends within 3″ as a group.</li>
      <li>End phase: Bottle checks and fleeing come first. Then each Seriously Injured fighter rolls an Injury die, or the better of two with an Active friend within 1″. A Flesh Wound gets them up as Pinned. Each Broken fighter tests Cool, +1 for each steady friend within 3″.</li></ol>
      <p>A fighter who becomes Broken loses Ready and runs 2D6″ for cover, or crawls half their Movement if Prone.</p>
      <p>Target priority is left to the table. With no map, so are movement and line of sight.</p>
      <p><strong>Ours.</strong> On a map, a drag spends Moves, or a Charge if it ends in contact with an enemy.</p>
      <p><strong>Ours.</strong> A fighter with no Side is an enemy to all. Outside a round, actions aren't counted.</p>
  - name: Shooting
    html: |
      <ul><li>Aim, a Basic action, gives +1 to a later Shoot in the activation.</li>
      <li>Blind Fire is a Pinned fighter's Double action, at −2.</li>
      <li>Two Sidearms fire as one Shoot, at one target, at −1 each.</li>
      <li>After a miss, everyone Engaged with the target or within 1″ of the line of fire rolls a D6, nearest the shooter first. The first 1–3 is hit.</li>
      <li>A shot rolls a Firepower die. Its Ammo face calls for an Ammo check, and Reload repeats that check.</li></ul>
      <table><thead><tr><th>Trait</th><th>Effect</th></tr></thead><tbody>
      <tr><td>Combi</td><td>Each profile runs out by itself. Ammo checks take the worse of two dice.</td></tr>
      <tr><td>Grenade</td><td>No Firepower die, an Ammo check for every throw, and no reloading.</td></tr>
      <tr><td>Knockback</td><td>A hit roll of at least the target's Strength pushes it 1″. If something is in the way, +1 Damage. Under a Blast, each fighter rolls a D6 for it.</td></tr>
      <tr><td>Limited</td><td>A failed Ammo check loses that ammunition until it is bought again.</td></tr>
      <tr><td>Plentiful</td><td>Reloads with no roll.</td></tr>
      <tr><td>Scarce</td><td>Can't be reloaded in a game.</td></tr>
      <tr><td>Scattershot</td><td>Each hit makes D6 wound rolls.</td></tr>
      <tr><td>Unwieldy</td><td>Shoot is a Double action.</td></tr></tbody></table>
      <p><strong>Ruling.</strong> Without Combi, a weapon's profiles run out and are reloaded together.</p>
      <p><strong>Ruling.</strong> Two pistols both roll to hit before either hit lands. Aim helps both.</p>
      <p><strong>Ruling.</strong> A stray shot is one hit, even with Rapid Fire, and has no Knockback. Nobody behind a wall or hidden is at risk. A power that shoots to harm can stray, and its later steps don't follow the stray hit.</p>
      <p><strong>Ruling.</strong> Knockback reads the hit die as it fell, and pushes once however many hits there are. A template rolls for it as a Blast does, and a Blast pushes away from its middle. In close combat the attacker doesn't follow, so a target that is pushed away makes no Reaction attacks.</p>
      <p><strong>Ours.</strong> A grenade with Demolition can be set against scenery as a Fight action, and hits it with no roll.</p>
      <p><strong>Ours.</strong> A failed Ammo check empties one of a weapon's quantity for the game, and only the last can jam. Outside a round, an Aim lasts until the next action.</p>
  - name: Hits and injuries
    html: |
      <ol><li>Hit: a D6 against BS or WS. Partial cover is −1, full cover −2, an Engaged target −1, and a Prone one at long range −1. A shot that needs over 6 must roll a 6 and then pass on plain BS. A ranged hit Pins, but an Engaged fighter is never Pinned.</li>
      <li>Wound: 2+ at twice the Toughness, 3+ above it, 4+ level, 5+ below, 6+ at half or less.</li>
      <li>Save: one D6 against armour, worsened by AP.</li>
      <li>Damage: each point takes a Wound. The point that takes the last, and each after it, rolls an Injury die.</li>
      <li>Injury: 1–2 a Flesh Wound, worth −1 Toughness; 3–5 Seriously Injured; 6 Out of Action. So is Toughness 0.</li></ol>
      <table><thead><tr><th>Trait</th><th>Effect</th></tr></thead><tbody>
      <tr><td>Blast</td><td>Hits all under its marker whom no wall shelters, and cover improves their armour. It may be aimed at a point, at −2, and is pulled back to one if it is aimed out of range. A miss scatters D6″. A Hit on the Scatter die with a 1 is a dud, or on another 1 goes off over the shooter.</td></tr>
      <tr><td>Blaze</td><td>A hit sets fire on 4+. A burning fighter's activation is a S3 AP −1 hit, a run, and a 6+ to put it out.</td></tr>
      <tr><td>Melta</td><td>At short range, every Injury die is Out of Action.</td></tr>
      <tr><td>Pulverise</td><td>A D6 that reaches Toughness, or a 6, makes one Flesh Wound Serious.</td></tr>
      <tr><td>Rapid Fire</td><td>Firepower dice give the hits, shared among the targets named. Two failed Ammo checks jam the weapon.</td></tr>
      <tr><td>Reckless</td><td>The target is drawn from everyone in range and sight.</td></tr>
      <tr><td>Shock</td><td>A 6 to hit wounds with no roll.</td></tr>
      <tr><td>Template</td><td>Hits all beneath it. Cover improves armour instead.</td></tr>
      <tr><td>Unstable</td><td>On the Ammo face, 1–3 takes the shooter Out of Action.</td></tr>
      <tr><td>Versatile</td><td>Fights from as far as its long range. Across a gap, only a weapon with as much reach can strike back.</td></tr></tbody></table>
      <p><strong>Ours.</strong> Bases less than half a square apart, with no wall between them, are in contact.</p>
      <p><strong>Ours.</strong> The flame template is 8¼″ long and 2¾″ wide. A fighter shoots all round, whichever way they face. A Prone fighter keeps their front arc. Blast follows the 2023 rules, with a D12 for the Scatter die.</p>
      <p>A fall of 3″ is a S3 hit; of 6″, S5 AP −1; of 8″, S7 AP −2 D2; of 10″, S9 AP −3 D3.</p>
  - name: Close combat and armour
    html: |
      <ul><li>A fighter rolls a die for each Attack, one more for a Charge and one more for two weapons, which split the dice evenly. A Sidearm takes one die, with no accuracy, and rolls its Firepower die.</li>
      <li>Turning to face is −1 to hit. Each other friend Engaged only with the target is +1, and each other enemy Engaged only with the attacker is −1.</li>
      <li>Coup de Grace puts a Seriously Injured enemy within 1″ Out of Action. The winner of a Fight may take it for free, or move 2″.</li>
      <li>Retreat needs an Initiative test. Each foe who then passes one makes Reaction attacks, before a move of D6″.</li>
      <li>Take Cover moves half Movement, and leaves the fighter Pinned.</li></ul>
      <table><thead><tr><th>Trait</th><th>Effect</th></tr></thead><tbody>
      <tr><td>Backstab</td><td>+1 Strength from outside the target's front arc.</td></tr>
      <tr><td>Concussion</td><td>Initiative is 2 worse for the round, and 6+ at worst.</td></tr>
      <tr><td>Disarm</td><td>On a 6 to hit, the target strikes back unarmed for the round.</td></tr>
      <tr><td>Entangle</td><td>It can't be parried. On a 6 to hit, the target strikes back at −2.</td></tr>
      <tr><td>Gas</td><td>As Toxin, with no save and no Pinning.</td></tr>
      <tr><td>Parry</td><td>The attacker re-rolls a hit for each Parry weapon, up to two.</td></tr>
      <tr><td>Power</td><td>Only Power parries it. A 6 to hit adds 1 Damage and ignores armour.</td></tr>
      <tr><td>Rending</td><td>A 6 to wound adds 1 Damage.</td></tr>
      <tr><td>Sever</td><td>Every Injury die is Out of Action.</td></tr>
      <tr><td>Toxin</td><td>A D6 that reaches Toughness, or a 6, stands in for the wound roll. Unsaved, it rolls one Injury die and takes no Wound.</td></tr>
      <tr><td>Unwieldy</td><td>It can't be one of two weapons in a fight.</td></tr>
      <tr><td>Web</td><td>A wound is a Serious Injury, with no save. A Flesh Wound in Recovery frees the fighter, and Out of Action is only Out Cold.</td></tr></tbody></table>
      <p><strong>Ruling.</strong> The first weapon takes an odd die, and dice that no weapon takes are unarmed. A defender always parries, against a telling 6 first and then the hardest hit. A Prone target has no arc against Backstab. A fighter may turn for nothing to give the Coup de Grace.</p>
      <p><strong>Ruling.</strong> The best save counts, typed or worn. An undersuit alone gives 6+. Psychic Ward is a field save against Power, and no help against Gas or Web.</p>
  - name: Nerve and Bottle
    html: |
      <ul><li>When a friend within 3″ is Seriously Injured or goes Out of Action, a fighter tests Cool, +1 for each steady friend within 3″, or is Broken.</li>
      <li>In the end phase, a side with anyone down adds their number to a D6. Above the size of its crew, it bottles out for the game.</li>
      <li>Each fighter of that side then tests Cool in every end phase, or flees. A Leader who passes keeps friends within 12″, and a Champion those within 6″.</li>
      <li>A pet activates with its owner, and leaves when they do. One that ends its activation over 3″ from its owner takes a Nerve test. If Broken it runs back, and rallies within 3″. Pets don't count for Bottle checks, and their loss shakes only other pets.</li></ul>
      <p><strong>Ruling.</strong> Nerve tests come when the action or the end phase is over, once for each casualty. The Broken don't test. One who flees shakes nobody, and takes no Lasting Injury. A side of one never checks for Bottle.</p>
      <p><strong>Ours.</strong> With no map, the friends whom the GM names as near a casualty are near each other, and a Leader or Champion who stays keeps the whole side.</p>
  - name: Between games
    html: |
      <p>When a game ends, a Seriously Injured fighter counts as Out of Action on a D6 of 1 or 2. Each who is Out of Action rolls D66. Recovery misses the next battle.</p>
      <table><thead><tr><th>D66</th><th>Lasting Injury</th></tr></thead><tbody>
      <tr><td>11</td><td>Lesson Learned: Recovery, and D3 XP.</td></tr>
      <tr><td>12–26</td><td>Out Cold: nothing.</td></tr>
      <tr><td>31–45</td><td>Grievous Injury: Recovery.</td></tr>
      <tr><td>46–56</td><td>Recovery, and 1 worse in: Ld and Cl (46), Int and Wil (51), BS (52), WS (53), M (54), S (55) or T (56).</td></tr>
      <tr><td>61–65</td><td>Critical Injury: death, unless the Doc is paid 2D6 × 10 credits. Then on a D6, 1 is death, 2–5 is injury 50 + D6, and 6 is Recovery.</td></tr>
      <tr><td>66</td><td>Memorable Death, and 1 more XP for the attacker.</td></tr></tbody></table>
      <p>A fighter earns 1 XP for each enemy put Out of Action, 1 more for a Leader or Champion, 1 more for a kill, and 1 for rallying.</p>
      <p><strong>Ruling.</strong> An enemy who goes out later, in the end phase, at the wrap-up or by burning, earns nobody XP. A psyker lost to a Tear in Reality rolls like any other, unless the GM spares them.</p>
      <p>An advance costs 3 XP in Wil or Int, 4 in Ld or Cl, 5 in I or M, 6 in WS or BS, 8 in S or T, and 12 in W or A. Each earlier one in the same adds 2, except for a Juve. M, S and T rise by 2 at most, and W and A by 1. A primary skill is 6 XP at random or 9 by choice, a random secondary one 9, and any other 15. A Ganger pays 6 XP and rolls 2D6, on which 2 or 12 makes a Specialist.</p>
      <p><strong>Ours.</strong> A level of Mastery costs 12 XP, for a psyker of any rank, and brings a new power. A Ganger's roll that can improve nothing makes a Specialist. Pets advance as Gangers, and Hired Guns as Specialists. The skills outside the Psychic set are ours, and so is a mob's attack, which takes one turn of its side and each member's activation.</p>
  - name: Credit
    html: |
      <p>These rules follow “Psychic Powers” (11 November 2020), by the author of the <a href="https://scinquisimunda.blogspot.com/2020/11/inquisimunda-psychic-powers.html">Inquisimunda blog</a>, and Necromunda as it stood before 2023. The wording here is our own.</p>
      <p><strong>Ruling</strong> marks our reading of an unclear passage. <strong>Ours</strong> marks what we supply where the source relies on text that we don't have.</p>
      <p>Necromunda and the related names are trademarks of Games Workshop Limited. This is unofficial, and endorsed by neither Games Workshop nor the author.</p>
