_id: torg9da459f266e0
name: M-16
type: torgWeapon
img: systems/psionics/assets/torg/weapon.svg
system:
  key: m16
  aliases: [M16, Assault rifle]
  skill: fireCombat
  damage: 20
  range: { short: 40, medium: 250, long: 400 }
  description: >-
    A soldier's rifle. Ours: these figures are unconfirmed.
