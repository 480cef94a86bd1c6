label: "Torg: Kit"
type: Item
