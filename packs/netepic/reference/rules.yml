_id: netepicReference
name: NetEpic rules
pages:
  - name: Units and turns
    html: |
      <p>A psyker has a mastery of 1 to 4. Each turn it has that many dice, plus any bonus dice. Distances are in centimetres.</p>
      <p><strong>Ruling.</strong> Dice come back when a new turn starts, and statuses left by powers end then.</p>
      <p><strong>Ours.</strong> There are two sides, Blue and Red. A destroyed unit gives its victory points to the other side, once, and they go back if it is restored. The GM can edit the tally. Ending the battle clears it, along with all backlash.</p>
      <p><strong>Ruling</strong> marks our reading of an unclear passage. <strong>Ours</strong> marks a rule or figure that we supply.</p>
  - name: Activation
    html: |
      <ol>
      <li>Choose any number of powers, a target for each, and their order. Deal each at least one die. Dice not dealt are kept for dispelling.</li>
      <li>The declaration locks. Nothing can be added or aimed afresh once dice are rolled.</li>
      <li>Roll each power in turn. Every die at or above its difficulty (1 to 6) is a success, and more successes give more range and effect.</li>
      <li>If the psyker is destroyed, the power being rolled still happens, and the rest fizzle.</li>
      </ol>
      <p><strong>Ruling.</strong> A psyker declares once a turn, and names each power once. A target is a unit, the psyker or a named point. A power whose target has already fallen is still rolled, and can still bring backlash.</p>
      <p><strong>Ours.</strong> One success gives the power as NetEpic has it, and its difficulty replaces its own to-hit roll. Each further success adds the steps shown on the power. A target beyond the range reached is unaffected. Every difficulty, step and mastery in the compendiums is ours, and can be edited.</p>
  - name: Areas and sight
    html: |
      <p>Distance is measured from base edge to base edge. Some powers need a line of sight. A power with an area catches each unit whose base the area touches.</p>
      <p><strong>Ours.</strong> The sizes of the round template (6 cm across) and the large teardrop (20 by 7 cm), and how they grow with successes. One token stands for a whole unit, so a power says how many of its stands are hit. Each of those saves with the power's TSM or is lost. A unit with shields or a special save takes its hits on the tabletop.</p>
      <p><strong>Ruling.</strong> A side stands for an army, so a power for Imperials or Squats catches friends, and one against non-Tyranids catches enemies. Walls shelter from Energy Pulse, Inferno of Change and an explosion, and not from what is ethereal or comes from above. The Weirdboy's bolt needs sight, like any shot. An area lands where it was declared, even if its target has moved or fallen. Lasting areas end with the turn.</p>
  - name: Backlash
    html: |
      <p>This rule is optional. Each 1 on a power's dice is a point of backlash. A psyker that it destroys gives its victory points to the other side.</p>
      <table>
      <thead><tr><th>Psyker</th><th>Destroyed when the points</th></tr></thead>
      <tbody>
      <tr><td>Ordinary</td><td>exceed mastery</td></tr>
      <tr><td>Ork</td><td>reach mastery</td></tr>
      <tr><td>Eldar</td><td>never, thanks to runestones</td></tr>
      </tbody>
      </table>
      <p><strong>Ruling.</strong> A natural 1 counts even when gear makes it a success. Dispel and contest dice bring none. Points add up over the battle, since mastery dice alone could never exceed mastery in one activation. A world setting counts them per activation instead, or turns them off.</p>
  - name: Dispelling
    html: |
      <p>A psyker within 25 cm of a power's target may roll unused dice against it. Each die at or above the caster's mastery cancels a success. With none left, the power fizzles.</p>
      <p><strong>Ruling.</strong> A power with an area is targeted at all that it covers, so the 25 cm are measured to its nearest part. Only enemies are asked, and several may try, one after another. Dice spent on a dispel are gone for the turn, so a psyker who has yet to declare has fewer to deal. Bonus dice may dispel; a bonus to each die doesn't apply. A dispel is decided before either psyker does anything else, and before the turn ends.</p>
  - name: Contests
    html: |
      <p>Each side rolls all its mastery dice, an Ork's extra ones among them. A die at or above the other's mastery is a success. The side with more successes wins, and the loser is usually destroyed.</p>
      <p>For Purge Daemon, Grey Knights add a die for each surviving stand. If beaten, they lose a stand of their player's choice for each success that they were beaten by, and nothing more.</p>
      <p><strong>Ruling.</strong> Any tie is a draw. A contest spends no dice, and gear doesn't help in it. An Ork's extra dice don't raise the number that his opponent needs, and he has none until his power points are counted for the turn. Purge Daemon is the power that NetEpic calls Destroy Daemon.</p>
      <p><strong>Ours.</strong> The power must succeed, reach its target and survive any dispel before the contest is rolled. Further successes add range, and make it harder to dispel. A contestant with no mastery counts as 1.</p>
  - name: Gear and Orks
    html: |
      <p>Force swords and Nemesis weapons give bonus dice or a bonus to each die. A Psi-titan lowers the difficulty of its powers, never below 1. An Ork psyker gets extra mastery dice in place of power points, and with them more backlash.</p>
      <p><strong>Ours.</strong> The figures on all gear. An Ork gets one die for every 5 power points, counted afresh each turn from the Orks within 25 cm:</p>
      <table>
      <thead><tr><th>Each</th><th>Points</th></tr></thead>
      <tbody>
      <tr><td>Infantry or light artillery</td><td>1</td></tr>
      <tr><td>Cavalry, heavy artillery, vehicle, walker or super-heavy</td><td>½</td></tr>
      <tr><td>Gargant</td><td>D6</td></tr>
      <tr><td>Flyer or Tinbot</td><td>0</td></tr>
      </tbody>
      </table>
      <p><strong>Ruling.</strong> He draws on the other Orks of his own side, through walls, and not on hidden ones. Halves are added up and rounded down.</p>
  - name: Credits
    html: |
      <p>The rules are Kenneth's “Psyker System for consideration”, posted to the NetEpic mailing list in January 2000 and quoted in <a href="https://archive.netepic.org/netepic/1752.html">Andy Michaud's reply</a>. The powers' names and base figures come from the NetEpic Gold army lists, the work of the NetEpic community. The wording here is ours.</p>
      <p>Epic, Space Marine, Warhammer 40,000, Eldar, Ork, Grey Knights and related names are trademarks of Games Workshop Limited. This system is unofficial, and none of them endorses it.</p>
