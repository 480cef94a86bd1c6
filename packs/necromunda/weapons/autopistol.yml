_id: necWAutopistol00
name: Autopistol
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: autopistol
  aliases: ["Auto pistol"]
  profile:
    { short: 4, long: 12, shortAccuracy: 1, strength: 3, damage: 1, ammo: 4, rapidFire: 1, traits: { sidearm: true } }
  description: >-
    A small automatic for one hand.
