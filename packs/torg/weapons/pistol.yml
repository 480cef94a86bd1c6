_id: torg1831eb9c7269
name: 9mm pistol
type: torgWeapon
img: systems/psionics/assets/torg/weapon.svg
system:
  key: pistol
  aliases: [Pistol, 9mm, 9 mm pistol, 9mm Beretta]
  skill: fireCombat
  damage: 15
  range: { short: 10, medium: 25, long: 40 }
  description: >-
    A self-loading sidearm. Ours: these figures are unconfirmed.
