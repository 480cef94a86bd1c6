_id: torga39c7a427ce9
name: Chain mail
type: torgArmour
img: systems/psionics/assets/torg/armour.svg
system:
  key: chainMail
  aliases: [Chainmail, Mail]
  adds: 3
  maximum: 20
  description: >-
    A shirt of iron rings. Ours: these figures are unconfirmed.
