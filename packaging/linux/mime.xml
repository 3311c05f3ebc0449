<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-compendium">
    <comment>Parlour Compendium file</comment>
    <icon name="org.parlourcompendium.ParlourCompendium"/>
    <glob pattern="*.parlour"/>
    <magic priority="70"><match type="string" offset="30" value="parlour.json"/></magic>
  </mime-type>
</mime-info>
