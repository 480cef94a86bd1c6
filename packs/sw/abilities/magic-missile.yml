_id: swMagicMissile00
name: Magic Missile
type: swAbility
img: systems/psionics/assets/sw/ability.svg
system:
  key: magicMissile
  aliases: []
  kind: spell
  usesADay: 1
  dice: { count: 1, sides: 6 }
  does: damage
  range: 150
  description: >-
    A dart of force that never misses. Set the uses to the number prepared. Ours: its figures.
