label: Armour
type: Item
