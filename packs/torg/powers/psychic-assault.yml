_id: torgc3e778300441
name: Psychic Assault
type: torgPower
img: systems/psionics/assets/torg/telepathy.svg
system:
  key: psychicAssault
  groups: Telepathy
  axiom: 21
  bonusTo: effect
  resistedBy: psionicResistance
  damage: ignoresArmour
  build: { base: { difficulty: 15, strain: 14, effect: 14, rank: value } }
  description: >-
    Batters one mind. If the target fails to resist, the effect value is a damage total that armour doesn't stop.
    Ours: the author only names this power, so these are sample figures.
