_id: swPotionOfHealin
name: Potion of healing
type: swKit
img: systems/psionics/assets/sw/kit.svg
system:
  key: potionOfHealing
  aliases: [Healing potion]
  usedUp: true
  dice: { count: 1, sides: 6, plus: 1 }
  does: heal
  range: 10
  description: >-
    One draught closes wounds. Ours: its figures.
