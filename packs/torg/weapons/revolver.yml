_id: torgeaf3817a19d9
name: ".38 revolver"
type: torgWeapon
img: systems/psionics/assets/torg/weapon.svg
system:
  key: revolver
  aliases: [Revolver, ".38", ".38 Special"]
  skill: fireCombat
  damage: 14
  range: { short: 10, medium: 25, long: 50 }
  description: >-
    A six-shot sidearm. Ours: these figures are unconfirmed.
