_id: necWCombiBolterM
name: Combi Bolter-Melta
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: combiBolterMelta
  aliases: ["Combi-weapon (bolter/melta)", "Bolter/Melta", "Combi-melta"]
  profileName: Bolter
  profile:
    {
      short: 12,
      long: 24,
      shortAccuracy: 1,
      strength: 4,
      ap: -1,
      damage: 2,
      ammo: 6,
      rapidFire: 1,
      traits: { combi: true },
    }
  otherProfiles:
    - id: melta
      profileName: Melta
      profile:
        {
          short: 6,
          long: 12,
          shortAccuracy: 1,
          strength: 8,
          ap: -4,
          damage: 3,
          ammo: 4,
          traits: { combi: true, melta: true, scarce: true },
        }
  description: >-
    Two guns that run out separately. <strong>Ours.</strong> Its profiles are the Boltgun's and the Meltagun's, with Combi.
