label: Weapons, Armour and Boosts
type: Item
