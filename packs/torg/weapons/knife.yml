_id: torg6e32618ee300
name: Knife
type: torgWeapon
img: systems/psionics/assets/torg/weapon.svg
system:
  key: knife
  aliases: [Dagger, Combat knife]
  skill: meleeWeapons
  damage: 3
  maximum: 17
  description: >-
    A short blade. Ours: these figures are unconfirmed.
