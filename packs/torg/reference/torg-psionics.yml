_id: torgReference000
name: Torg Psionics
pages:
  - _id: torgbuildingAPow
    name: Building a power
    html: >-
      <p>A power has a difficulty, a psi strain, an effect value, a kind of range, and perhaps a duration and a
      radius. Enhancements cost points and limitations return them. Each option says which figures may settle its
      points.</p> <p>A player's change is a draft. The last build that the GM approved is the one played, unless
      the world's setting needs no approval. The axiom, where the bonus goes and what a target resists with need the same approval.</p>
      <p><strong>Ruling.</strong> An enhancement may be made switchable, and its points then count only in a use that
      has it on. This follows the author's other pages.</p> <p><strong>Ruling.</strong> No option moves a figure that has no number: a variable effect, an absent duration, or a range of touch or self. A point of range moves the number that the range reads:
      the adds, the skill value, or the value whose measure is taken.</p> <p><strong>Ruling.</strong> A power has
      one option at most from each of these groups: the three traces; Area Effect and Reduced Area Effect; Reduced
      and Increased Psi Strain; Fickle and Unreliable. Effect, range and duration each move one way only, and Eye Contact bars lowering the range. Only adjustments, controls, selective options and side effects
      may be taken again.</p> <p><strong>Ruling.</strong> No figure falls below 0, and points beyond that are
      wasted. Recharge's wait, Unreliable's lock-out and Difficult's count all outlast an edit.</p>
  - _id: torgenhancements
    name: Enhancements
    html: >-
      <table> <thead><tr><th>Option</th> <th>What it does</th> <th>Settled in</th> </tr></thead>
      <tbody><tr><td>Permanent Adjustment (raise)</td> <td>Adds to the effect, range or duration for good. Each
      point costs 1.</td> <td>Difficulty, strain</td> </tr> <tr><td>Share Power</td> <td>Lets one other person
      benefit from a power that is normally the psychic's alone. Costs 7.</td> <td>Difficulty</td> </tr>
      <tr><td>Reduced Psi Strain</td> <td>Makes the power gentler on its user. Each point of strain costs 2.</td>
      <td>Difficulty, effect, range, duration</td> </tr> <tr><td>Improved Control</td> <td>Gives finer command
      than usual, such as sparing friends in an area. The GM prices it from 2 to 15.</td> <td>Difficulty,
      strain</td> </tr> <tr><td>Area Effect</td> <td>Reaches everyone in a circle no wider than the range. Costs 3
      for each point of the radius's value.</td> <td>Difficulty, strain</td> </tr> <tr><td>Weak Trace</td>
      <td>Leaves a fainter mark. Each point makes Sense Trace 1 harder and costs 1.</td> <td>Difficulty,
      strain</td> </tr> <tr><td>No Trace</td> <td>Leaves nothing for Sense Trace to find. Costs 15.</td>
      <td>Difficulty, strain</td> </tr> <tr><td>Selective Efficiency</td> <td>Stronger against one kind of target,
      or in one condition. Every 2 points of effect cost 1.</td> <td>Difficulty</td> </tr></tbody></table>
      <p><strong>Ruling.</strong> A bought radius has value 1 at least. A power that has an area can't buy
      another, and the area must fit the final range, Eye Contact's limit included. A selective option moves a fixed effect in steps of 2, and the GM may reprice it.
      That price holds for one amount and one kind of target: if the player changes either, the usual price returns.</p>
  - _id: torglimitations0
    name: Limitations
    html: >-
      <table> <thead><tr><th>Option</th> <th>What it does</th> <th>Settled in</th> </tr></thead>
      <tbody><tr><td>Permanent Adjustment (lower)</td> <td>Gives up effect, range or duration for good. Each point
      returns 1.</td> <td>Difficulty, strain</td> </tr> <tr><td>Requires Extra Concentration</td> <td>Takes two
      rounds or more to start, and damage may break it. Returns the time's value less 5.</td> <td>Difficulty</td>
      </tr> <tr><td>Not Maintainable</td> <td>Needs a new roll whenever its duration runs out. Returns 3.</td>
      <td>Difficulty</td> </tr> <tr><td>Range</td> <td>Drops to a shorter kind of range: measure, value, adds,
      then touch or self. Each step returns 7.</td> <td>Difficulty, strain</td> </tr> <tr><td>Increased Psi
      Strain</td> <td>Takes more out of its user. Each point of strain returns 2.</td> <td>Difficulty, effect,
      range, duration</td> </tr> <tr><td>Reduced Control</td> <td>Gives clumsier command than usual, such as no
      delicate work. The GM prices it from 2 to 15.</td> <td>Difficulty, strain</td> </tr> <tr><td>Reduced Area
      Effect</td> <td>Shrinks the area, down to a single target at value 0. Each point of the radius's value
      returns 3.</td> <td>Difficulty, strain</td> </tr> <tr><td>Strong Trace</td> <td>Leaves a plainer mark. Each
      point makes Sense Trace 1 easier and returns 1.</td> <td>Difficulty, strain</td> </tr> <tr><td>Selective
      Weakness</td> <td>Weaker against one kind of target, or in one condition. Every 2 points of effect return
      1.</td> <td>Difficulty</td> </tr> <tr><td>Set Duration</td> <td>Once started, it can't be stopped before its
      time is up. Returns 4.</td> <td>Difficulty</td> </tr> <tr><td>Eye Contact Required</td> <td>Works only eye
      to eye, within 3 m. Returns 4, 11 or 18 for a range of adds, value or measure.</td> <td>Difficulty,
      strain</td> </tr> <tr><td>Fickle</td> <td>Before each try the GM rolls a secret d20, and a low roll wastes
      the round. Returns 2 to 17.</td> <td>Difficulty</td> </tr> <tr><td>Recharge</td> <td>Needs a minute or more
      between the end of one use and the next. Returns the time's value less 8.</td> <td>Difficulty, strain</td>
      </tr> <tr><td>Unreliable</td> <td>Like Fickle, but a low roll also shuts it off for a secret number of
      minutes. Returns 5 to 20.</td> <td>Difficulty</td> </tr> <tr><td>Difficult</td> <td>Starts each day up to 10
      easier, then gets 2 harder with every try, until it is as much harder.</td> <td>Difficulty</td> </tr>
      <tr><td>Side Effect</td> <td>Something unwelcome, and never useful, comes with each use. The GM prices it
      from 2 to 10.</td> <td>Difficulty</td> </tr> <tr><td>Uncontrollable</td> <td>Under stress it breaks loose
      unless a willpower check holds it. Returns 2 to 17.</td> <td>Difficulty, strain</td> </tr> <tr><td>Only in a
      Trance or Asleep</td> <td>Works only in a trance or in sleep. The deeper the state, the more it returns: 2,
      4, 8 or 12.</td> <td>Difficulty</td> </tr></tbody></table> <table> <thead><tr><th>Works on</th> <th>2</th>
      <th>5</th> <th>9</th> <th>13</th> <th>16</th> <th>18</th> <th>20</th> </tr></thead> <tbody><tr><td>Fickle
      returns</td> <td>2</td> <td>4</td> <td>5</td> <td>7</td> <td>10</td> <td>14</td> <td>17</td> </tr>
      <tr><td>Unreliable returns</td> <td>5</td> <td>7</td> <td>8</td> <td>10</td> <td>13</td> <td>17</td>
      <td>20</td> </tr></tbody></table> <table> <thead><tr><th>Willpower difficulty</th> <th>8</th> <th>10</th>
      <th>12</th> <th>15</th> <th>18</th> <th>22</th> <th>25</th> </tr></thead> <tbody><tr><td>Uncontrollable
      returns</td> <td>2</td> <td>4</td> <td>5</td> <td>7</td> <td>10</td> <td>14</td> <td>17</td>
      </tr></tbody></table> <p><strong>Ruling.</strong> Only the numbers in these tables may be chosen. Eye
      Contact is priced on the range left after the Range limitation. Radius value 3 is 4 m, as on the chart.
      A week's Recharge counts as value 30, which is what its seconds give.</p> <p><strong>Ruling.</strong> A try that the secret d20 stops loses the round and nothing more. Any other, good or bad, brings strain and counts for Difficult. Only a success needs Recharge, timed from when it ends. Unreliable's lock-out is a minute
      for each point by which the secret roll fell short.</p> <p><strong>Ours.</strong> For extra concentration, required or chosen, find the value of its seconds. Each point above 5 makes the power 1 easier. The round of declaring is the
      first, and the roll comes in the last. Damage calls for willpower against 10 to keep it.</p>
  - _id: torgusingAPower0
    name: Using a power
    html: >-
      <p>Roll a d20 for a bonus, add psionic manipulation, and reach the difficulty. On a success the same bonus is added to the figure
      that the power names.</p> <p><strong>Ruling.</strong> If both have an axiom, add the power's to the difficulty
      and take off the character's. This modifier comes from another chapter of the author's.</p> <p>A skilled, possibility-rated character rolls again and adds on a 10 or a 20;
      with only one of those, on a 10. After the roll one Possibility buys another die, worth 10 at least. A
      target who will resist may cancel it with one of their own.</p> <table> <thead><tr><th>Die</th> <th>1</th>
      <th>2</th> <th>3–4</th> <th>5–6</th> <th>7–8</th> <th>9–10</th> <th>11–12</th> <th>13–14</th> <th>15</th>
      <th>16</th> <th>17</th> <th>18</th> <th>19</th> <th>20</th> <th>each 5 more</th> </tr></thead>
      <tbody><tr><td>Bonus</td> <td>−12</td> <td>−10</td> <td>−8</td> <td>−5</td> <td>−2</td> <td>−1</td>
      <td>0</td> <td>+1</td> <td>+2</td> <td>+3</td> <td>+4</td> <td>+5</td> <td>+6</td> <td>+7</td> <td>+1</td>
      </tr></tbody></table> <table> <thead><tr><th>Result points</th> <th>0</th> <th>1–2</th> <th>3–6</th>
      <th>7–11</th> <th>12 or more</th> </tr></thead> <tbody><tr><td>Success</td> <td>Minimal</td>
      <td>Average</td> <td>Good</td> <td>Superior</td> <td>Spectacular</td> </tr></tbody></table>
      <p><strong>Ours.</strong> The psychic names a variable effect each time, and the skill value is its limit. A target resists by
      rolling above the final effect value. Touch reaches 2 m on a map. Each further duration of a maintained power brings another strain. A power that would need more than 20 such strains to catch up with the clock has
      lapsed.</p> <p><strong>Ruling.</strong> A power ends at once if its only target resists, and Recharge
      runs from then. A knocked-out target can't resist. A psychic who is knocked out before the roll is settled gets
      no power, and still takes the strain.</p> <p><strong>Ruling.</strong> An area spares its psychic, and walls shelter
      from its centre. A lasting one stays where it was aimed, unless it is round the psychic. Whoever enters it resists
      once, and whoever leaves is free of it. Improved Control lets the psychic leave anyone out.</p> <p>Each use that works leaves a trace, unless it has No Trace. A trace's modifier is added to
      the difficulty of Sense Trace.</p>
  - _id: torgstrainAndDam
    name: Strain and damage
    html: >-
      <p><strong>Ours.</strong> The psychic rolls a psionic resistance total, on bare Mind without the skill, and takes it from the strain. Other damage has Toughness and armour taken from it. Look up what is left in this table, from the 1990 edition.</p>
      <table> <thead><tr><th>Result points</th> <th>Ord</th> <th>Possibility-rated</th> </tr></thead>
      <tbody><tr><td>0</td> <td>1</td> <td>1</td> </tr> <tr><td>1</td> <td>O 1</td> <td>1</td> </tr>
      <tr><td>2</td> <td>K 1</td> <td>O 1</td> </tr> <tr><td>3</td> <td>O 2</td> <td>K 2</td> </tr> <tr><td>4</td>
      <td>O 3</td> <td>2</td> </tr> <tr><td>5</td> <td>K 3</td> <td>O 2</td> </tr> <tr><td>6</td> <td>KD
      K/O 4</td> <td>KD O 2</td> </tr> <tr><td>7</td> <td>KD K/O 5</td> <td>KD K 2</td>
      </tr> <tr><td>8</td> <td>1W K/O 7</td> <td>KD K 2</td> </tr> <tr><td>9</td> <td>1W K/O 9</td> <td>1W
      K 3</td> </tr> <tr><td>10</td> <td>1W K/O 10</td> <td>1W K 4</td> </tr> <tr><td>11</td> <td>2W K/O 11</td>
      <td>1W O 4</td> </tr> <tr><td>12</td> <td>2W KO 12</td> <td>1W K 5</td> </tr> <tr><td>13</td> <td>3W KO
      13</td> <td>2W O 4</td> </tr> <tr><td>14</td> <td>3W KO 14</td> <td>2W KO 5</td> </tr> <tr><td>15</td>
      <td>4W KO 15</td> <td>3W KO 5</td> </tr></tbody></table> <p>The last number is shock, W is wounds and KD is a knockdown. Every
      2 points past 15 add a wound.</p> <p><strong>Ours.</strong> Three things knock a character out: shock that reaches Toughness, a KO, and an O while a K is marked. K/O marks the K first, and the O after that. A Possibility removes three packets from a
      blow: a packet is 3 shock, a wound, the K or O, or the knockdown. Wounds bring no penalty, and four kill. Resting removes all shock and both marks.</p>
      <p><strong>Ruling.</strong> A night's sleep does the same, and resets Difficult. It is eight hours asleep or
      knocked out, however the clock got there, or one advance of eight hours for anyone. An outbreak prevents it.</p>
  - _id: torgtrancesAndOu
    name: Trances and outbreaks
    html: >-
      <table> <thead><tr><th>State</th> <th>To get there</th> <th>To wake when roused</th> <th>Then −2 for</th>
      </tr></thead> <tbody><tr><td>Light trance</td> <td>at once</td> <td>1 round</td> <td>–</td> </tr>
      <tr><td>Deep trance</td> <td>at once</td> <td>2 rounds</td> <td>–</td> </tr> <tr><td>Light sleep</td> <td>15
      minutes</td> <td>1 round</td> <td>2 rounds</td> </tr> <tr><td>Deep sleep</td> <td>an hour</td> <td>2
      rounds</td> <td>6 rounds</td> </tr></tbody></table> <p>A psychic leaves a trance at will. Before
      going to sleep, the psychic rolls willpower against 10. It takes a success to reach for a power in that sleep, and
      a Superior result to spend a Possibility or cards on it. The power may take half an hour to come in light sleep and all night in deep sleep, and the
      sleeper stays under for 15 minutes after the try.</p> <p><strong>Ruling.</strong> A power that needs a trance or
      sleep ends when the psychic wakes, or rises to a state too light for it. A sleeper must wake before going into a
      trance. Getting up before sleep has come gives no new willpower roll.</p> <p><strong>Ours.</strong> A deeper state serves for a
      lighter one, and being knocked out counts as deep sleep. Each power gets one try in a sleep or a knockout.
      A knocked-out psychic rolls willpower at the try. Damage rouses,
      though in a light trance willpower against 10 ignores it.</p> <p>Under stress, each Uncontrollable power
      calls for a willpower check. On a failure it breaks loose under the GM's control, and the psychic takes its
      strain. A check each round regains control. It also stops if the psychic is knocked out, or when the GM says
      that the stress has passed.</p> <p><strong>Ours.</strong> An outbreak uses the highest variable effect,
      leaves a trace, and strains again whenever its duration runs out.</p>
  - _id: torgfighting0000
    name: Fighting
    html: >-
      <p>An attack is a total in the weapon's skill. A shot must reach the target's dodge, and a blow their unarmed
      combat, or their melee weapons if they are armed. A hit adds the same bonus to the damage value, and is read
      against Toughness and armour. A blow's damage value is Strength and the weapon's adds, up to its maximum.</p>
      <table> <thead><tr><th>Range or option</th> <th>Attack</th> <th>Damage</th> </tr></thead> <tbody>
      <tr><td>Medium range</td> <td>−3</td> <td>−3</td> </tr> <tr><td>Long range</td> <td>−5</td> <td>−5</td> </tr>
      <tr><td>All-out attack</td> <td>+3</td> <td>+1</td> </tr> <tr><td>Aiming</td> <td>+3</td> <td>0</td> </tr>
      <tr><td>Against one who did either</td> <td>+3</td> <td>+3</td> </tr>
      <tr><td>Sweep</td> <td>+5</td> <td>−5</td> </tr>
      <tr><td>Vital blow, up to four times</td> <td>−2</td> <td>+1</td> </tr></tbody></table>
      <p>At point-blank the bonus is at least +1. So is that of an active defence, which takes an action and gives one
      total against all shots or all blows. Nobody parries actively without the skill.</p>
      <p><strong>Ruling.</strong> Only a blow is all-out, and only a shot is aimed; other options combine. An armed
      defender uses the better of the two skills. An active defence, and the opening left by aiming or going all-out,
      end with the round, or with the next if the other side has already had its turn. Only the best armour counts.</p>
      <p><strong>Ours.</strong> The figures of all armour, and of every weapon but the broadsword. Point-blank and a
      blow's reach are 2 m. Hitting someone who is asleep or knocked out has a difficulty of 3. A power that deals damage
      uses its effect value as the damage total, once for each target that doesn't resist.</p>
  - _id: torghealing00000
    name: Healing
    html: >-
      <p><strong>Ours.</strong> Shock goes at a point a minute. An O or a KO goes after a minute, and a K after half an
      hour. Once a day a wounded character rolls Toughness, with no Possibility, and a success heals one level. A blow
      that leaves a mortal wound starts bleeding, which kills after a round for each point of Toughness. If that time runs
      out outside a fight, the character is taken to have had first aid unless the GM says otherwise.</p>
      <table> <thead><tr><th>Worst harm</th> <th>First aid</th> <th>Medicine</th> <th>Daily roll (ours)</th></tr></thead>
      <tbody><tr><td>Shock</td> <td>8</td> <td>–</td> <td>–</td></tr>
      <tr><td>K or O</td> <td>10</td> <td>–</td> <td>–</td></tr>
      <tr><td>Wound</td> <td>12</td> <td>15</td> <td>8</td></tr>
      <tr><td>Heavy wound</td> <td>13</td> <td>17</td> <td>12</td></tr>
      <tr><td>Mortal wound</td> <td>15</td> <td>20</td> <td>15</td></tr>
      <tr><td>Four wounds, within a round</td> <td>18</td> <td>–</td> <td>–</td></tr></tbody></table>
      <p>First aid stops bleeding, and brings four wounds back to three. Outside a fight it also clears shock, K and O.
      <strong>Ruling.</strong> A fight lasts while rounds are counted and both sides have someone standing. First aid may be
      tried again, and medicine once before each daily roll.</p>
      <p><strong>Ours.</strong> Medicine that succeeds adds 1 to the next daily roll, and 1 more for every 3 result points, up to
      6. The GM can change all of these figures in the Charts window.</p>
  - _id: torgadvances0000
    name: Skills and advances
    html: >-
      <p>A skill's value is its attribute plus its adds, and without an add it is the bare attribute.
      <strong>Ours.</strong> Most of the list of standard skills and their attributes. Only psionic manipulation can't be
      used unskilled. An act earns up to 3 Possibilities, and an adventure 6 to 12.</p>
      <table> <thead><tr><th>Advance</th> <th>Possibilities</th></tr></thead>
      <tbody><tr><td>Raising a skill (ours)</td> <td>Its new adds</td></tr>
      <tr><td>Raising an attribute (ours)</td> <td>Three times its new value</td></tr>
      <tr><td>A new skill</td> <td>2 taught, 5 alone</td></tr>
      <tr><td>A new skill that can't be used unskilled</td> <td>5 taught, 10 alone</td></tr>
      <tr><td>A specialisation: +1 with one type of thing</td> <td>1</td></tr>
      <tr><td>A trademark item: +2 with it</td> <td>2</td></tr>
      <tr><td>A power, or a group with its first power (ours)</td> <td>1</td></tr></tbody></table>
      <p><strong>Ruling.</strong> A character has one trademark item. Only the best specialisation counts, and none in a
      defence.</p>
      <p>A skill or a power that is foreign to the character's reality costs twice as much. The price of a power is the
      author's for a new character. The GM can change each price in the Charts window.</p>
  - _id: torgtheValueChar
    name: The value chart
    html: >-
      <table> <thead><tr><th>Value</th> <th>0</th> <th>1</th> <th>2</th> <th>3</th> <th>4</th> <th>5</th>
      <th>6</th> <th>7</th> <th>8</th> <th>9</th> <th>10</th> </tr></thead> <tbody><tr><td>Measure</td> <td>1</td>
      <td>1.5</td> <td>2.5</td> <td>4</td> <td>6</td> <td>10</td> <td>15</td> <td>25</td> <td>40</td> <td>60</td>
      <td>100</td> </tr></tbody></table> <p>Every 5 values multiply the measure by ten, in metres or seconds. For a measure that isn't listed, take the next one up.</p> <table> <thead><tr><th>Time</th> <th>Round</th> <th>Minute</th>
      <th>Hour</th> <th>Day</th> <th>Week</th> <th>Month</th> <th>Year</th> </tr></thead>
      <tbody><tr><td>Value</td> <td>5</td> <td>9</td> <td>18</td> <td>25</td> <td>29</td> <td>32</td> <td>38</td>
      </tr></tbody></table>
  - _id: torgcredits00000
    name: Credits
    html: >-
      <p>The enhancements, the limitations and four of the powers are from <em>TORG Psionics</em> by Kansas Jim
      (sdc.org/~ksjim/psi6.html), retold here in our own words. <strong>Ruling</strong> marks our reading of an
      unclear passage or a rule from the author's other pages, and <strong>Ours</strong> a rule that we supply.</p> <p>Torg (West End Games, 1990) is a trademark of Ulisses Spiele. This system is unofficial, and
      neither they nor the author endorse it.</p>
