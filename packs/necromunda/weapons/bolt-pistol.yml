_id: necWBoltPistol00
name: Bolt Pistol
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: boltPistol
  aliases: ["Boltpistol"]
  profile: { short: 6, long: 12, shortAccuracy: 1, strength: 4, ap: -1, damage: 2, ammo: 6, traits: { sidearm: true } }
  description: >-
    A boltgun's rounds in a pistol.
