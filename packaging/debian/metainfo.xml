<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.parlourcompendium.ParlourCompendium</id>
  <name>Parlour Compendium</name>
  <summary>Family board games, under your own house rules</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Seven games for the whole family at one screen: pass the mouse, and let the computer fill any
      empty seats. Play under your own house rules, hold a knock-out cup, and keep a record book.
    </p>
    <p>Every move is saved before it is shown, and the program never uses the network.</p>
  </description>
  <launchable type="desktop-id">org.parlourcompendium.ParlourCompendium.desktop</launchable>
  <provides><binary>compendium</binary><mediatype>application/x-parlour-compendium</mediatype></provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
</component>
