_id: torg71d25b1371ca
name: Psychic Wind
type: torgPower
img: systems/psionics/assets/torg/kinesis.svg
system:
  key: psychicWind
  groups: Kinesis
  axiom: 21
  axiomKind: tech
  bonusTo: effect
  damage: physical
  build: { base: { difficulty: 17, strain: 15, effect: 12, rank: value, radius: 3 } }
  description: >-
    Whips up a gale of grit and debris. The effect value is a damage total for everyone in the area, against
    Toughness and armour. Ours: the author only names this power, so these are sample figures.
