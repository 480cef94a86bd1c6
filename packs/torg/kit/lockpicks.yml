_id: torg2484fd265ac6
name: Lockpicks
type: torgKit
img: systems/psionics/assets/torg/kit.svg
system:
  key: lockpicks
  aliases: [Lock picks]
  description: >-
    The tools for lock picking. Ours.
