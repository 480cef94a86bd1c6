_id: torgf2b545bd0099
name: Uzi
type: torgWeapon
img: systems/psionics/assets/torg/weapon.svg
system:
  key: uzi
  aliases: [Submachine gun, SMG]
  skill: fireCombat
  damage: 17
  range: { short: 15, medium: 40, long: 100 }
  description: >-
    A compact submachine gun. Ours: these figures are unconfirmed.
