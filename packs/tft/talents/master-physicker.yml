_id: tfte4b7bf1dab34d
name: Master Physicker
type: tftAbility
img: systems/psionics/assets/tft/ability.svg
system:
  key: masterPhysicker
  aliases: [Master Physician]
  iqPoints: 2
  aid: 3
  does: heal
  description: After a fight, heals 3 of the hits that each patient took in it, in place of a Physicker's 2. Its IQ points are Ours.
