_id: ned830077da70c5f
name: Ork Boyz
type: netepic
img: systems/psionics/assets/netepic/units/mob.svg
system:
  mastery: 0
  side: red
  race: ork
  stands: { value: 10, max: 10 }
  save: none
  victoryPoints: 2
  dice: { value: 0, max: 0 }
  notes: "A mob with no psyker: a target, and ten power points for a Weirdboy. Its figures are ours."
prototypeToken:
  actorLink: false
  disposition: -1
