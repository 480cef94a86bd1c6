_id: swRations0000000
name: Rations
type: swKit
img: systems/psionics/assets/sw/kit.svg
system:
  key: rations
  aliases: [Iron rations]
  quantity: 7
  usedUp: true
  takesAction: false
  description: >-
    Each is a day's food.
