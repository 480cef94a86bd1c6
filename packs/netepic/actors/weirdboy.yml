_id: ned42a1013b71fd6
name: Weirdboy
type: netepic
img: systems/psionics/assets/netepic/units/weirdboy.svg
system:
  mastery: 2
  side: red
  race: ork
  stands: { value: 1, max: 1 }
  save: none
  victoryPoints: 1
  dice: { value: 2, max: 2 }
  notes: "The more Orks around him, the more dice he has, and the sooner his head bursts. His mastery and victory points are ours."
prototypeToken:
  disposition: -1
items:
  - from: powers/weirdboys-bolt
  - from: powers/da-krunch
  - from: powers/waaaargh
