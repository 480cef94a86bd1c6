_id: necWScrapLaunch0
name: Scrap Launcher
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: scrapLauncher
  profile: { short: 6, long: 24, ammo: 6, blast: 3 }
  description: >-
    A sample grenade launcher, whose Blast marker scatters on a miss. The profile is ours: edit it freely.
