_id: torge1e4d01316f3
name: First aid kit
type: torgKit
img: systems/psionics/assets/torg/kit.svg
system:
  key: firstAidKit
  aliases: [Medical kit, Medkit]
  description: >-
    Dressings and a splint. First aid is rolled from the sheet, and any bonus for the kit is the GM's to give. Ours.
