_id: tft4ba39a83e021b
name: Physicker
type: tftAbility
img: systems/psionics/assets/tft/ability.svg
system:
  key: physicker
  aliases: [Physician]
  iqPoints: 2
  aid: 2
  does: heal
  description: After a fight, heals 2 of the hits that each patient took in it. Its IQ points are Ours.
