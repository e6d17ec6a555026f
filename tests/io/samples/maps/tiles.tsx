<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="16" tileheight="16">
 <tile id="1" type="Rock"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="cost" type="float" value="7"/></properties></tile>
</tileset>
