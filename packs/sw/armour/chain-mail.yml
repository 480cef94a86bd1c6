_id: swChainMail00000
name: Chain mail
type: swArmour
img: systems/psionics/assets/sw/armour.svg
system:
  key: chainMail
  aliases: [Chain, Chainmail]
  armourClass: 14
  description: >-
    Worn, it gives armour class 5 [14].
