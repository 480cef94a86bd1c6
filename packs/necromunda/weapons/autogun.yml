_id: necWAutogun00000
name: Autogun
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: autogun
  aliases: ["Auto gun"]
  profile: { short: 8, long: 24, shortAccuracy: 1, strength: 3, damage: 1, ammo: 4, rapidFire: 1 }
  description: >-
    A common automatic rifle.
