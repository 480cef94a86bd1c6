_id: swBlackBear00000
name: Black Bear
type: sw
img: systems/psionics/assets/sw/monster.svg
prototypeToken:
  actorLink: false
  disposition: -1
system:
  calling: monster
  mind: higherAnimal
  level: 4
  save: 13
  armourClass: 12
  hitPoints: { value: 16, max: 16 }
  morale: 7
  worth: 120
  notes: >-
    Its two claws and its bite are one action.
items:
  - name: Claw
    type: swWeapon
    img: systems/psionics/assets/sw/weapon.svg
    system: { sides: 3, attacks: 2, routine: true }
  - name: Bite
    type: swWeapon
    img: systems/psionics/assets/sw/weapon.svg
    system: { routine: true }
