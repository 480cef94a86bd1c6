_id: nef2fb8cdea0dbcd
name: Librarian
type: netepic
img: systems/psionics/assets/netepic/units/librarian.svg
system:
  mastery: 3
  side: blue
  stands: { value: 1, max: 1 }
  save: "6"
  victoryPoints: 1
  dice: { value: 4, max: 4 }
  notes: A Space Marine psyker. His mastery and save are ours.
prototypeToken:
  disposition: 1
items:
  - from: powers/mind-blast
  - from: powers/purge-psyker
  - from: powers/purge-daemon
  - from: powers/quickening
  - from: gear/force-sword
