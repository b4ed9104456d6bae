<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-crozzle">
    <comment>Crozzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="parlour"/>
    <glob pattern="*.crozzle"/>
  </mime-type>
</mime-info>
