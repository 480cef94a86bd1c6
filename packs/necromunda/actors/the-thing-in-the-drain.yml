_id: necATheThinginth
name: The Thing in the Drain
type: necromunda
img: systems/psionics/assets/necromunda/daemon.svg
prototypeToken: { actorLink: true }
system:
  stats:
    {
      movement: 6,
      weaponSkill: 3,
      ballisticSkill: 6,
      strength: 5,
      toughness: 4,
      initiative: 3,
      attacks: 3,
      leadership: 7,
      cool: 4,
      willpower: 7,
      intelligence: 9,
    }
  wounds: { value: 3, max: 3 }
  daemonic: true
  save: 5
  side: Sump Choir
  rank: hiredGun
  notes: "A daemon, for Banishment and Sanctuary to work on."
