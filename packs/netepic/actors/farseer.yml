_id: ne795275a3641e77
name: Farseer
type: netepic
img: systems/psionics/assets/netepic/units/farseer.svg
system:
  mastery: 4
  side: blue
  race: eldar
  stands: { value: 1, max: 1 }
  save: none
  victoryPoints: 2
  dice: { value: 4, max: 4 }
  notes: "An Eldar seer, safe from backlash. Her mastery and victory points are ours."
prototypeToken:
  disposition: 1
items:
  - from: powers/mind-blast
  - from: powers/guide
  - from: powers/precognitive-direction
  - from: powers/coercion
