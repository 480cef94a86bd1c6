_id: necKGrapnelLaunc
name: Grapnel launcher
type: necromundaKit
img: systems/psionics/assets/necromunda/kit.svg
system:
  key: grapnelLauncher
  aliases: [Grappling hook]
  price: 25
  description: >-
    For both actions, an Active fighter goes up to 12″ in a straight line, between levels too. Press Other twice, and move the token. The price is ours.
