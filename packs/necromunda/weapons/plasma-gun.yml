_id: necWPlasmaGun000
name: Plasma Gun
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: plasmaGun
  aliases: ["Plasmagun", "Plasma Gun - Low", "Plasma Gun - Maximal"]
  profileName: Low
  profile:
    {
      short: 12,
      long: 24,
      shortAccuracy: 2,
      strength: 5,
      ap: -1,
      damage: 2,
      ammo: 5,
      rapidFire: 1,
      traits: { scarce: true },
    }
  otherProfiles:
    - id: maximal
      profileName: Maximal
      profile:
        {
          short: 12,
          long: 24,
          shortAccuracy: 1,
          strength: 7,
          ap: -2,
          damage: 3,
          ammo: 5,
          traits: { scarce: true, unstable: true },
        }
  description: >-
    At maximal power it may overload. It can't be reloaded in a game.
