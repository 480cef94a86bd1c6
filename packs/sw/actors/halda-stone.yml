_id: swHaldaStone0000
name: Halda Stone
type: sw
img: systems/psionics/assets/sw/icon.svg
prototypeToken:
  actorLink: true
  disposition: 1
system:
  calling: fighter
  level: 2
  experience: 2000
  strength: { value: 15, max: 15 }
  intelligence: { value: 10, max: 10 }
  wisdom: { value: 11, max: 11 }
  dexterity: { value: 12, max: 12 }
  constitution: { value: 14, max: 14 }
  charisma: { value: 9, max: 9 }
  hitPoints: { value: 10, max: 10 }
  notes: >-
    Not psychic, yet. Make psychic, on her sheet, gives her a talent.
items:
  - from: weapons/long-sword
  - from: weapons/long-bow
  - from: armour/chain-mail
  - from: armour/shield
  - from: kit/potion-of-healing
  - from: kit/rope
