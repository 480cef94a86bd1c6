_id: necWStubGun00000
name: Stub Gun
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: stubGun
  aliases: ["Stubgun", "Stub pistol"]
  profile:
    {
      short: 6,
      long: 12,
      shortAccuracy: 2,
      strength: 3,
      damage: 1,
      ammo: 4,
      traits: { plentiful: true, sidearm: true },
    }
  description: >-
    A cheap handgun, accurate up close.
