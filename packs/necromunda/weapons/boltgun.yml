_id: necWBoltgun00000
name: Boltgun
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: boltgun
  aliases: ["Bolter", "Bolt gun"]
  profile: { short: 12, long: 24, shortAccuracy: 1, strength: 4, ap: -1, damage: 2, ammo: 6, rapidFire: 1 }
  description: >-
    Fires explosive rounds, and often runs out of them.
