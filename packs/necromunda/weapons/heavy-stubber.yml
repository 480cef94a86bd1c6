_id: necWHeavyStubber
name: Heavy Stubber
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: heavyStubber
  aliases: ["Heavy Stubber*"]
  profile:
    {
      short: 20,
      long: 40,
      longAccuracy: -1,
      strength: 4,
      ap: -1,
      damage: 1,
      ammo: 4,
      rapidFire: 2,
      traits: { unwieldy: true },
    }
  description: >-
    A machine gun that takes a Double action to fire.
