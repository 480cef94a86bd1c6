_id: tft5a6f8043920df
name: The Fantasy Trip Psionics
pages:
  - name: A turn
    html: |
      <p>Everyone knows every psion's pool. All else is a guess.</p>
      <ol>
      <li><strong>Plan.</strong> Each psion secretly picks an attack or No Attack, a target, up to three decoys, and a defence or No Defence. Plans can change until the last is in.</li>
      <li><strong>Move.</strong> Taking any other action forfeits the attack. <strong>Ruling:</strong> so does moving over half MA, as it would for a weapon.</li>
      <li><strong>Act</strong>, highest first: psions at IQ, others at adjDX. <strong>Ruling:</strong> laying any card on someone, even a bluff, puts a psion at IQ, so the order gives nothing away.</li>
      </ol>
      <h2>At a psion's slot</h2>
      <ul>
      <li><strong>Attack:</strong> show the card and pay for it. It takes the whole turn. Neither mode nor target can be changed.</li>
      <li><strong>Abort:</strong> show nothing, pay nothing, and end the turn. <strong>Ruling:</strong> a psion who is now short of the cost, or whose target is dead or gone, must abort.</li>
      <li><strong>Bluff:</strong> show No Attack, and take an ordinary action when your adjDX comes up. If it already has, act now.</li>
      </ul>
      <p>A defence stays face down, and free, until an attack comes. Raising it takes no action. <strong>Ruling:</strong> it is paid once, and then stands for the whole turn. A psion who is unconscious, or short of the points, has No Defence.</p>
      <h2>Fizzles</h2>
      <p>Any damage past armour before a psion's slot wastes the attack and its cost. A bluffer pays nothing. <strong>Ruling:</strong> damage counts from the moment that plans lock, and a fizzle ends the psion's turn.</p>
      <h2>Ties</h2>
      <p><strong>Ruling:</strong> equal scores act at the same time, so neither fizzles the other. A shared slot charges pools in this order: attacks, defences, fizzles. A setting breaks ties with a die instead.</p>
  - name: Rolls and the Battle of Wills
    html: |
      <p>A roll is made if the dice total no more than the attribute. One die always succeeds. On N dice, 3N − 4 or less always succeeds and 4N + 4 or more always fails. <strong>Ours:</strong> that pattern goes on past eight dice.</p>
      <p>A Battle of Wills is two rolls against IQ. Whoever starts it chooses a number of dice, X, and the other side rolls that many, give or take an offset. It is won by making your roll while they miss theirs. Two alike results tie, and gain nothing. <strong>Ours:</strong> X is 3 to 8.</p>
      <p>A psionic battle takes one turn. Forcing a wish from a demon is X:X−2, and takes 30 to 90 seconds. <strong>Ours:</strong> that is 30 seconds on three dice and 12 more for each further die, in which the figure does nothing else. Infernate needs a touch, and is PSI against PSI.</p>
  - name: Modes
    html: |
      <p>The author gave us Mask Mind, and each attack with its cost. <strong>Ours:</strong> the other four defences, every effect's figures, and the matrix. A GM can edit them all.</p>
      <p>Each figure is the defender's extra dice, so a high one favours the attacker. This is the matrix as it ships.</p>
      <table>
      <tr><th>Attack (cost)</th><th>No Defence</th><th>No pool</th><th>Mask Mind (1)</th><th>Echo Hall (2)</th><th>Thorn Hedge (3)</th><th>Anchor Stone (3)</th><th>Sealed Vault (4)</th></tr>
      <tr><td>Psychic Blast (4; area 12)</td><td>+2</td><td>+1</td><td>+1</td><td>+2</td><td>−1</td><td>+1</td><td>0</td></tr>
      <tr><td>Mind Melding (1)</td><td>+3</td><td>no effect</td><td>−1</td><td>+2</td><td>+1</td><td>+2</td><td>+1</td></tr>
      <tr><td>Dominate Ego (2)</td><td>+3</td><td>no effect</td><td>+2</td><td>+1</td><td>+2</td><td>−1</td><td>0</td></tr>
      <tr><td>Mental Stab (4)</td><td>+3</td><td>no effect</td><td>+2</td><td>−1</td><td>+1</td><td>+2</td><td>+1</td></tr>
      <tr><td>Cortex Crush (6; cruel 10)</td><td>+4</td><td>no effect</td><td>+3</td><td>+2</td><td>+1</td><td>+1</td><td>−1</td></tr>
      </table>
      <p>An effect lasts for the rest of the turn and as many more as its card says. Dizziness is taken from adjDX and from the score in a Battle of Wills, but not from a psion's place in the order. Psionic damage ignores armour.</p>
      <p>An area attack catches one hex in range, which may be empty, and the six around it. It is rolled once, and each victim shows, pays and rolls a defence. <strong>Ruling:</strong> it spares its psion, and walls shelter nobody from it.</p>
      <p><strong>Ruling:</strong> an attack needs sight of its target, or of its area's centre, when it is shown. Sensing minds needs none.</p>
      <p><strong>Ours:</strong> a Crush of 5 or more damage takes a die less 3 from the victim's maximum IQ of 45, or a die less 1 if cruel. IQ itself falls only when the two meet.</p>
  - name: Psions
    html: |
      <p><strong>Ours:</strong> the pool is PSI + IQ + 5 for each level of the Psionics talent, a point comes back with each quarter hour of rest, and range is PSI hexes. A new psion starts with PSI 3. A psion with an empty pool makes no attack, and is attacked as a non-psion.</p>
      <table>
      <tr><th>Talent</th><th>IQ needed</th><th>IQ points</th><th>Way of reaching a mind</th><th>Modes</th></tr>
      <tr><td>Psionics 1</td><td>12</td><td>1</td><td>Trance</td><td>Psychic Blast, Mind Melding, Mental Stab, Mask Mind, Echo Hall</td></tr>
      <tr><td>Psionics 2</td><td>16</td><td>2</td><td>Probe</td><td>Dominate Ego, Cortex Crush, Thorn Hedge, Anchor Stone, Sealed Vault</td></tr>
      <tr><td>Psionics 3</td><td>20</td><td>2</td><td>Touch</td><td>Infernate, Area Blast</td></tr>
      <tr><td>Psionics 4</td><td>24</td><td>2</td><td>For the GM to say</td><td>Cruel Crush</td></tr>
      </table>
      <p>Levels are learned in order, and cost no experience. Talents and spells together take up no more IQ points than a figure has IQ. <strong>Ours:</strong> the modes that come with each level, and the IQ points of the fourth.</p>
      <p>A psion senses nearby minds without reading them: each one's race, and whether it is asleep, meditating, alert, in pain or excited. Friends are recognised.</p>
      <p>A psion in trouble may be unable to say so. Players should act only on what their figures know, and the GM can show sweat, swollen veins or shaking.</p>
      <p>Psionics is not magic, and passes through every spell and ward. Advanced devices, drugs and some aliens can change it.</p>
  - name: Movement and facing
    html: |
      <p>A figure moves up to its MA in hexes. Over half of that rules out attacking, dodging and defending, and over one hex rules out shooting.</p>
      <p>It has three front hexes, two at its sides and one at its rear, and strikes only into the front ones. A blow from the side is at +2 adjDX, and one from the rear at +4. The fallen have only a rear. <strong>Ruling:</strong> facing adds nothing to a shot or a throw.</p>
      <p>A figure that enters an armed enemy's front hex is engaged, and stops. One that begins engaged may shift one hex, staying next to that enemy, or spend its action to step away. <strong>Ruling:</strong> a figure with no weapon is armed if its own damage is more than 1d−2, and the fallen must stand before they move.</p>
      <p><strong>Ours:</strong> on a square grid a square is a hex. Three squares are in front, one is at the rear, and the other four are at the sides.</p>
  - name: Blows and wounds
    html: |
      <p>To hit, roll three dice against adjDX, or four if the target dodges or defends. Armour is taken from the damage, and the rest from ST.</p>
      <p>To dodge or defend is a figure's action, so a psion who attacks can't. Dodge meets missiles and thrown weapons. Defend meets blows, and needs a ready weapon. <strong>Ruling:</strong> either can be declared at any moment after the plans lock, but not by one who has moved over half MA.</p>
      <table>
      <tr><th>Dice</th><th>Triple</th><th>Double</th><th>Sure hit</th><th>Sure miss</th><th>Dropped</th><th>Broken</th></tr>
      <tr><td>3</td><td>3</td><td>4</td><td>5</td><td>16</td><td>17</td><td>18</td></tr>
      <tr><td>4</td><td>never</td><td>never</td><td>4, 5</td><td>20</td><td>21, 22</td><td>23, 24</td></tr>
      </table>
      <ul>
      <li>5 hits in a turn: −2 adjDX next turn, in that fight alone. 8 hits: the figure falls, loses this turn's action, and needs a turn to stand. From ST 30 these are 9 and 16; from ST 50, 15 and 25.</li>
      <li>Wounded down to ST 3: −3 adjDX. At ST 1 a figure is unconscious, and at 0 dead.</li>
      <li><strong>Ruling:</strong> a fallen psion can still attack with the mind.</li>
      </ul>
  - name: Weapons and armour
    html: |
      <p>The compendium has each weapon's damage and the ST that it needs, and what each suit and shield stops and costs in DX and MA. <strong>Ours:</strong> the prices, which weapons are thrown or are pole weapons, the two hands of a small bow and a light crossbow, and the two-hex reach of a spear and a halberd.</p>
      <p>A throw is at −1 adjDX for each hex. A missile is free to two megahexes, and at −1 for each two beyond. <strong>Ours:</strong> a megahex is counted as three hexes. A heavy crossbow is shot every third turn. <strong>Ruling:</strong> reloading takes no action, and nor does changing between weapons that are at hand.</p>
      <p>In or against a charge, a pole weapon strikes before all else. It does a die more against a charge, or after three hexes in a straight line.</p>
      <p>A ready shield covers the front. A slung one covers the rear, and costs no DX. <strong>Ruling:</strong> using a two-handed weapon slings the shield, the ST that a weapon needs is the figure's full ST, and picking a weapon up takes an action.</p>
      <h2>Giving ground</h2>
      <p>To disengage, a figure steps one hex as its action. Faster enemies have struck by then. <strong>Ruling:</strong> those who act at the same time still strike, and slower ones can't reach.</p>
      <p>At the end of a turn, a figure that has put a blow past armour and taken no hits may force that enemy back into a free hex, and may follow. <strong>Ruling:</strong> a figure is forced back once in a turn, and not at all if it has fallen.</p>
  - name: Between fights
    html: |
      <p><strong>Ours:</strong> a living figure heals one hit in two days. One who is unconscious comes round with the first.</p>
      <p>After a fight a Physicker heals 2 of each patient's hits, and a Master Physicker 3. A healing potion heals 1. <strong>Ruling:</strong> aid is given once for all the wounds taken since the last, and never heals older ones.</p>
      <h2>Experience</h2>
      <p><strong>Ours:</strong> a figure earns 1 for each hit that it puts past a foe's armour, 10 for knocking a foe out or killing one, and 3 for beating one with an attack mode. A foe who is already unconscious is worth nothing.</p>
      <p>The survivors of a death match get 50, or 100 if their foes' attribute totals averaged over 3 more than theirs. The arena gives 30 for a win and 20 for a loss.</p>
      <h2>Attribute points</h2>
      <p><strong>Ours:</strong> a point's price goes by the total of ST, DX, IQ and PSI that it makes. In the duelling game each costs 100, and eight is the limit.</p>
      <table>
      <tr><th>New total</th><td>Up to 36</td><td>37 to 40</td><td>41 to 45</td><td>46 to 50</td></tr>
      <tr><th>Price</th><td>125</td><td>250</td><td>1,000</td><td>3,000</td></tr>
      </table>
      <p>A GM can change the rate of healing, the awards and the prices in Charts.</p>
  - name: Credit
    html: |
      <p>These rules retell <em>D&amp;D Style Psionics in TFT</em>, copyright 2016 Richard W. Smith: <a href="https://tft.brainiac.com/archive/1610/msg00158.html">tft.brainiac.com</a>. The Battle of Wills is his too. <strong>Ruling</strong> marks our reading of an unclear passage, and <strong>Ours</strong> a rule that we supply.</p>
      <p>The Fantasy Trip is a trademark of Steve Jackson Games Incorporated. This system is unofficial, and is endorsed neither by them nor by the author.</p>
