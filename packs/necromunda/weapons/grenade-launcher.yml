_id: necWGrenadeLaunc
name: Grenade Launcher
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: grenadeLauncher
  aliases:
    [
      "Grenade Launcher w/Frag+Krak",
      "Grenade Launcher - Frag",
      "Grenade Launcher - Krak",
      "Grenade Launcher - Frag Grenade",
      "Grenade Launcher - Krak Grenade",
      "Grenade Launcher (frag & krak grenades)",
      "Grenade Launcher with frag and krak grenades",
    ]
  profileName: Frag
  profile:
    { short: 6, long: 24, shortAccuracy: -1, strength: 3, damage: 1, ammo: 6, blast: 3, traits: { knockback: true } }
  otherProfiles:
    - id: krak
      profileName: Krak
      profile: { short: 6, long: 24, shortAccuracy: -1, strength: 6, ap: -2, damage: 2, ammo: 6 }
  description: >-
    Frag rounds burst over a crowd, and krak rounds pierce armour.
