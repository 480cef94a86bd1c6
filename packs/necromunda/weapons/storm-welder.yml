_id: necWStormwelder0
name: Storm-welder
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: stormWelder
  aliases: ["Storm Welder", "Storm-welder*"]
  profile:
    {
      short: 8,
      long: 16,
      shortAccuracy: 1,
      strength: 5,
      rapidFire: 3,
      traits: { reckless: true, shock: true, unstable: true },
      ammo: 3,
    }
  description: >-
    An industrial tool that is a danger to everyone near it.
