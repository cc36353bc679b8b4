<!-- For the set `venues` of ../shared/real. `npm run train:domains` makes the learnt file. -->
<domain language="en-GB">
  <settings>
    <kind.food file="../../../shared/real/venues/values.csv" column="value" where="slot=food"/>
    <kind.area file="../../../shared/real/venues/values.csv" column="value" where="slot=area"/>
    <kind.price file="../../../shared/real/venues/values.csv" column="value" where="slot=price"/>
    <readings file="venues.readings.json"/>
  </settings>
  <task id="restaurant">
    <question id="food" kind="food" optional="true"><ask>What kind of food would you like?</ask><called>food</called><called>cuisine</called></question>
    <question id="area" kind="area" optional="true"><ask>Which part of town?</ask><called>area</called></question>
    <question id="price" kind="price" optional="true"><ask>Which price range?</ask><called>price</called></question>
    <done>I will look for one.</done>
  </task>
</domain>
