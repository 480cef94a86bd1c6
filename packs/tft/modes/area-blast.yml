_id: tft73a2daff7fd13
name: Area Blast
type: tftAttack
img: systems/psionics/assets/tft/modes/areaBlast.svg
system:
  key: areaBlast
  aliases: ["Psychic Blast, area", "Area Psychic Blast"]
  variantOf: psychicBlast
  cost: 12
  effect: dizzy
  dice: 0
  bonus: 3
  turns: 2
  area: true
  description: A Psychic Blast that catches everyone, friends too, in one hex and the six around it. The effect's figures are ours.
