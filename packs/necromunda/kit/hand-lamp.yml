_id: necKHandLamp0000
name: Hand lamp
type: necromundaKit
img: systems/psionics/assets/necromunda/kit.svg
system:
  key: handLamp
  aliases: [Lamp]
  price: 5
  description: >-
    Light for the dark places. Ours.
