_id: torg67939bac4484
name: Telekinetic Attack
type: torgPower
img: systems/psionics/assets/torg/kinesis.svg
system:
  key: telekineticAttack
  groups: Kinesis
  axiom: 21
  axiomKind: tech
  bonusTo: effect
  damage: physical
  build: { base: { difficulty: 15, strain: 14, effect: 15, rank: value } }
  description: >-
    Strikes one target with unseen force. The effect value is a damage total against Toughness and armour. Ours: the
    author only names this power, so these are sample figures.
