<?xml version="1.0"?>
<opencv_storage>
<OCL_GemmUMat_Overview--Overview--640x640x640-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.4646717071533203e+01</min>
    <max>2.2870128631591797e+01</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>4.2729642987251282e-01</val></last>
    <rng1>
      <x>440</x>
      <y>459</y>
      <val>4.7263174057006836e+00</val></rng1>
    <rng2>
      <x>58</x>
      <y>206</y>
      <val>4.5474405288696289e+00</val></rng2></dst></OCL_GemmUMat_Overview--Overview--640x640x640-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_Overview--Overview--1280x1280x1280-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-3.7884140014648438e+01</min>
    <max>3.3896797180175781e+01</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>1.3863720893859863e+00</val></last>
    <rng1>
      <x>325</x>
      <y>483</y>
      <val>2.5518861413002014e-01</val></rng1>
    <rng2>
      <x>346</x>
      <y>734</y>
      <val>4.5768928527832031e+00</val></rng2></dst></OCL_GemmUMat_Overview--Overview--1280x1280x1280-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_Overview--Overview--64x64x100000-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.6194494628906250e+02</min>
    <max>2.5132998657226562e+02</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>3.5655186176300049e+00</val></last>
    <rng1>
      <x>33</x>
      <y>33</y>
      <val>-6.7487268447875977e+00</val></rng1>
    <rng2>
      <x>25</x>
      <y>51</y>
      <val>-7.6079071044921875e+01</val></rng2></dst></OCL_GemmUMat_Overview--Overview--64x64x100000-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_OddShapes--OddShapes--57x71x61-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-7.1105518341064453e+00</min>
    <max>6.2548642158508301e+00</max>
    <last>
      <x>70</x>
      <y>56</y>
      <val>8.4404855966567993e-01</val></last>
    <rng1>
      <x>12</x>
      <y>17</y>
      <val>3.0481178760528564e+00</val></rng1>
    <rng2>
      <x>6</x>
      <y>2</y>
      <val>5.9307277202606201e-02</val></rng2></dst></OCL_GemmUMat_OddShapes--OddShapes--57x71x61-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_OddShapes--OddShapes--51x3701x1187-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-3.0960519790649414e+01</min>
    <max>2.9024522781372070e+01</max>
    <last>
      <x>3700</x>
      <y>50</y>
      <val>1.8746011257171631e+00</val></last>
    <rng1>
      <x>997</x>
      <y>45</y>
      <val>-5.6571521759033203e+00</val></rng1>
    <rng2>
      <x>2618</x>
      <y>24</y>
      <val>-7.3396863937377930e+00</val></rng2></dst></OCL_GemmUMat_OddShapes--OddShapes--51x3701x1187-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_OddShapes--OddShapes--3x5003x3299-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-4.4912742614746094e+01</min>
    <max>4.4741012573242188e+01</max>
    <last>
      <x>5002</x>
      <y>2</y>
      <val>-9.1292190551757812e-01</val></last>
    <rng1>
      <x>4204</x>
      <y>2</y>
      <val>4.7048635482788086e+00</val></rng1>
    <rng2>
      <x>715</x>
      <y>2</y>
      <val>1.0879790306091309e+01</val></rng2></dst></OCL_GemmUMat_OddShapes--OddShapes--3x5003x3299-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_OddShapes--OddShapes--3907x1x4391-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-4.7256618499755859e+01</min>
    <max>5.1751823425292969e+01</max>
    <last>
      <x>0</x>
      <y>3906</y>
      <val>8.2062702178955078e+00</val></last>
    <rng1>
      <x>0</x>
      <y>2517</y>
      <val>-2.0254247665405273e+01</val></rng1>
    <rng2>
      <x>0</x>
      <y>2552</y>
      <val>1.3443169593811035e+01</val></rng2></dst></OCL_GemmUMat_OddShapes--OddShapes--3907x1x4391-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_OddShapes--OddShapes--77777x4x2-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.1171174049377441e+00</min>
    <max>2.1197266578674316e+00</max>
    <last>
      <x>3</x>
      <y>77776</y>
      <val>1.1965624094009399e+00</val></last>
    <rng1>
      <x>2</x>
      <y>23560</y>
      <val>1.0887935012578964e-01</val></rng1>
    <rng2>
      <x>1</x>
      <y>31088</y>
      <val>4.4414219260215759e-01</val></rng2></dst></OCL_GemmUMat_OddShapes--OddShapes--77777x4x2-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_OddShapes--OddShapes--83x45x70001-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-1.7023750305175781e+02</min>
    <max>1.8363835144042969e+02</max>
    <last>
      <x>44</x>
      <y>82</y>
      <val>-8.0506134033203125e+00</val></last>
    <rng1>
      <x>7</x>
      <y>61</y>
      <val>-5.2919513702392578e+01</val></rng1>
    <rng2>
      <x>39</x>
      <y>59</y>
      <val>3.0736452102661133e+01</val></rng2></dst></OCL_GemmUMat_OddShapes--OddShapes--83x45x70001-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_OddShapes--OddShapes--1777x2311x101-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-1.0855546951293945e+01</min>
    <max>1.0135236740112305e+01</max>
    <last>
      <x>2310</x>
      <y>1776</y>
      <val>-6.8128812313079834e-01</val></last>
    <rng1>
      <x>261</x>
      <y>1767</y>
      <val>9.2752456665039062e-02</val></rng1>
    <rng2>
      <x>54</x>
      <y>1487</y>
      <val>2.2074437141418457e+00</val></rng2></dst></OCL_GemmUMat_OddShapes--OddShapes--1777x2311x101-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_OddShapes--OddShapes--701x593x677-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.4500274658203125e+01</min>
    <max>2.3320667266845703e+01</max>
    <last>
      <x>592</x>
      <y>700</y>
      <val>-1.6968933343887329e+00</val></last>
    <rng1>
      <x>153</x>
      <y>522</y>
      <val>4.5932946205139160e+00</val></rng1>
    <rng2>
      <x>125</x>
      <y>323</y>
      <val>-1.2938494682312012e+00</val></rng2></dst></OCL_GemmUMat_OddShapes--OddShapes--701x593x677-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_OddShapes--OddShapes--1423x1171x1303-32FC1>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-3.5412448883056641e+01</min>
    <max>3.7774269104003906e+01</max>
    <last>
      <x>1170</x>
      <y>1422</y>
      <val>2.8229629993438721e+00</val></last>
    <rng1>
      <x>218</x>
      <y>305</y>
      <val>2.9497621059417725e+00</val></rng1>
    <rng2>
      <x>39</x>
      <y>428</y>
      <val>-1.5511338710784912e+00</val></rng2></dst></OCL_GemmUMat_OddShapes--OddShapes--1423x1171x1303-32FC1>
 <!-- resumed -->

<OCL_GemmUMat_OddShapes--OddShapes--1013x1151x937-64FC1>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>-2.9762244227932047e+01</min>
    <max>2.7294666923655875e+01</max>
    <last>
      <x>1150</x>
      <y>1012</y>
      <val>-2.7778923218817226e+00</val></last>
    <rng1>
      <x>257</x>
      <y>178</y>
      <val>-3.4092816505010670e-01</val></rng1>
    <rng2>
      <x>786</x>
      <y>714</y>
      <val>5.1067463234817669e+00</val></rng2></dst></OCL_GemmUMat_OddShapes--OddShapes--1013x1151x937-64FC1>
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--0--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.2793691406250000e+03</min>
    <max>2.5057712402343750e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>2.6705255126953125e+02</val></last>
    <rng1>
      <x>512</x>
      <y>554</y>
      <val>6.0762737274169922e+01</val></rng1>
    <rng2>
      <x>238</x>
      <y>137</y>
      <val>3.4644400024414062e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--0--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--0--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-3.4118078613281250e+03</min>
    <max>3.6087670898437500e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>1.2121268463134766e+02</val></last>
    <rng1>
      <x>426</x>
      <y>151</y>
      <cn>1</cn>
      <val>-3.5709356689453125e+02</val></rng1>
    <rng2>
      <x>453</x>
      <y>282</y>
      <cn>1</cn>
      <val>-6.2674865722656250e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--0--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_1_T--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.2919436035156250e+03</min>
    <max>2.3399738769531250e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>-2.7289855957031250e+02</val></last>
    <rng1>
      <x>5</x>
      <y>19</y>
      <val>-2.1133367919921875e+02</val></rng1>
    <rng2>
      <x>400</x>
      <y>387</y>
      <val>-5.7838714599609375e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_1_T--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_1_T--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-3.2986833496093750e+03</min>
    <max>3.4865961914062500e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>-6.0126269531250000e+02</val></last>
    <rng1>
      <x>559</x>
      <y>256</y>
      <cn>1</cn>
      <val>1.0284270019531250e+03</val></rng1>
    <rng2>
      <x>614</x>
      <y>532</y>
      <cn>1</cn>
      <val>7.7765155029296875e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_1_T--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_2_T--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.3754833984375000e+03</min>
    <max>2.3194372558593750e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>1.2050183105468750e+03</val></last>
    <rng1>
      <x>70</x>
      <y>539</y>
      <val>-1.0553203125000000e+03</val></rng1>
    <rng2>
      <x>587</x>
      <y>357</y>
      <val>-1.1576743164062500e+03</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_2_T--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_2_T--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-3.5029279785156250e+03</min>
    <max>3.3951740722656250e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>-5.0550610351562500e+02</val></last>
    <rng1>
      <x>240</x>
      <y>519</y>
      <val>-5.7989202880859375e+02</val></rng1>
    <rng2>
      <x>162</x>
      <y>502</y>
      <val>-5.4215930175781250e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_2_T--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_3_T--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.2822641601562500e+03</min>
    <max>2.4972209472656250e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>2.6705255126953125e+02</val></last>
    <rng1>
      <x>391</x>
      <y>163</y>
      <val>2.2117898559570312e+02</val></rng1>
    <rng2>
      <x>108</x>
      <y>580</y>
      <val>1.8946197509765625e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_3_T--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_3_T--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-3.4019526367187500e+03</min>
    <max>3.6073500976562500e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>1.2121268463134766e+02</val></last>
    <rng1>
      <x>305</x>
      <y>144</y>
      <cn>1</cn>
      <val>1.5114164733886719e+02</val></rng1>
    <rng2>
      <x>323</x>
      <y>341</y>
      <val>1.0245313720703125e+03</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_3_T--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_1_T-GEMM_2_T--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.4293664550781250e+03</min>
    <max>2.5354638671875000e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>-2.7656900024414062e+02</val></last>
    <rng1>
      <x>502</x>
      <y>105</y>
      <val>6.4102355957031250e+02</val></rng1>
    <rng2>
      <x>293</x>
      <y>585</y>
      <val>3.5757077026367188e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_1_T-GEMM_2_T--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_1_T-GEMM_2_T--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-3.3892282714843750e+03</min>
    <max>3.3688381347656250e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>-7.5898086547851562e+01</val></last>
    <rng1>
      <x>416</x>
      <y>342</y>
      <val>-1.9653611755371094e+02</val></rng1>
    <rng2>
      <x>508</x>
      <y>346</y>
      <cn>1</cn>
      <val>2.5069100952148438e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_1_T-GEMM_2_T--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_2_T-GEMM_3_T--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.3713784179687500e+03</min>
    <max>2.3002651367187500e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>1.2050183105468750e+03</val></last>
    <rng1>
      <x>441</x>
      <y>629</y>
      <val>-2.4226286315917969e+02</val></rng1>
    <rng2>
      <x>199</x>
      <y>125</y>
      <val>-5.6263225555419922e+01</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_2_T-GEMM_3_T--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_2_T-GEMM_3_T--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-3.5029328613281250e+03</min>
    <max>3.4047805175781250e+03</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>-5.0550610351562500e+02</val></last>
    <rng1>
      <x>355</x>
      <y>610</y>
      <cn>1</cn>
      <val>1.8552854003906250e+03</val></rng1>
    <rng2>
      <x>414</x>
      <y>270</y>
      <val>-3.5309887695312500e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_2_T-GEMM_3_T--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--0--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-3.5925954589843750e+03</min>
    <max>3.2885136718750000e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>8.3246343994140625e+02</val></last>
    <rng1>
      <x>23</x>
      <y>401</y>
      <val>7.6800341796875000e+02</val></rng1>
    <rng2>
      <x>1147</x>
      <y>841</y>
      <val>1.2658020019531250e+03</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--0--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--0--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-5.3782128906250000e+03</min>
    <max>5.3351030273437500e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-8.2060870361328125e+02</val></last>
    <rng1>
      <x>833</x>
      <y>637</y>
      <val>4.1155338287353516e+01</val></rng1>
    <rng2>
      <x>721</x>
      <y>986</y>
      <cn>1</cn>
      <val>1.1460267333984375e+03</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--0--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_1_T--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-3.5356623535156250e+03</min>
    <max>3.3564125976562500e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-4.3329797363281250e+02</val></last>
    <rng1>
      <x>205</x>
      <y>125</y>
      <val>-1.1172821807861328e+02</val></rng1>
    <rng2>
      <x>15</x>
      <y>478</y>
      <val>-1.1713812255859375e+03</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_1_T--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_1_T--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-5.1283959960937500e+03</min>
    <max>5.0786904296875000e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-2.1119648437500000e+03</val></last>
    <rng1>
      <x>759</x>
      <y>362</y>
      <cn>1</cn>
      <val>1.2086744689941406e+02</val></rng1>
    <rng2>
      <x>870</x>
      <y>623</y>
      <val>-1.8256088867187500e+03</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_1_T--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_2_T--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-3.4981362304687500e+03</min>
    <max>3.6880947265625000e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-2.1906582641601562e+02</val></last>
    <rng1>
      <x>910</x>
      <y>646</y>
      <val>2.4156684875488281e+00</val></rng1>
    <rng2>
      <x>176</x>
      <y>61</y>
      <val>6.1591259765625000e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_2_T--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_2_T--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-4.8226811523437500e+03</min>
    <max>5.1080200195312500e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-1.6005418395996094e+02</val></last>
    <rng1>
      <x>184</x>
      <y>627</y>
      <val>2.5701580810546875e+02</val></rng1>
    <rng2>
      <x>775</x>
      <y>207</y>
      <cn>1</cn>
      <val>3.3168826293945312e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_2_T--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_3_T--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-3.6000983886718750e+03</min>
    <max>3.2880214843750000e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>8.3246343994140625e+02</val></last>
    <rng1>
      <x>335</x>
      <y>911</y>
      <val>8.1009228515625000e+02</val></rng1>
    <rng2>
      <x>81</x>
      <y>925</y>
      <val>7.1496118164062500e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_3_T--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_3_T--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-5.3807661132812500e+03</min>
    <max>5.3278266601562500e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-8.2060870361328125e+02</val></last>
    <rng1>
      <x>889</x>
      <y>892</y>
      <cn>1</cn>
      <val>2.0577798461914062e+02</val></rng1>
    <rng2>
      <x>935</x>
      <y>46</y>
      <cn>1</cn>
      <val>-4.4184851646423340e-01</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_3_T--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_1_T-GEMM_2_T--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-3.2710178222656250e+03</min>
    <max>3.4457817382812500e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-1.1993197631835938e+02</val></last>
    <rng1>
      <x>719</x>
      <y>1007</y>
      <val>1.1057411956787109e+02</val></rng1>
    <rng2>
      <x>882</x>
      <y>254</y>
      <val>-4.3160140991210938e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_1_T-GEMM_2_T--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_1_T-GEMM_2_T--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-5.3346313476562500e+03</min>
    <max>4.9622866210937500e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-1.4540995788574219e+02</val></last>
    <rng1>
      <x>1273</x>
      <y>988</y>
      <cn>1</cn>
      <val>1.0337287597656250e+03</val></rng1>
    <rng2>
      <x>457</x>
      <y>655</y>
      <cn>1</cn>
      <val>-8.9091484069824219e+01</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_1_T-GEMM_2_T--32FC2->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_2_T-GEMM_3_T--32FC1->
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-3.4966491699218750e+03</min>
    <max>3.6880012207031250e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-2.1906582641601562e+02</val></last>
    <rng1>
      <x>18</x>
      <y>250</y>
      <val>-7.0839752197265625e+01</val></rng1>
    <rng2>
      <x>432</x>
      <y>820</y>
      <val>2.2756336975097656e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_2_T-GEMM_3_T--32FC1->
 <!-- resumed -->

<OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_2_T-GEMM_3_T--32FC2->
  <dst>
    <kind>655360</kind>
    <type>13</type>
    <min>-4.8399379882812500e+03</min>
    <max>5.1202431640625000e+03</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-1.6005418395996094e+02</val></last>
    <rng1>
      <x>572</x>
      <y>231</y>
      <cn>1</cn>
      <val>3.0475091552734375e+02</val></rng1>
    <rng2>
      <x>7</x>
      <y>965</y>
      <val>-3.7929031372070312e+02</val></rng2></dst></OCL_GemmFixture_Gemm--Gemm---1280x1280--GEMM_2_T-GEMM_3_T--32FC2->
 <!-- resumed -->

<GemmMat_Overview--Overview--3x3x3-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <val type_id="opencv-matrix">
      <rows>3</rows>
      <cols>3</cols>
      <dt>f</dt>
      <data>
        -1.46673739e+00 6.93123788e-02 3.73623669e-01 -1.13731182e+00
        6.39154434e-01 -6.27643645e-01 -1.74962759e+00 -3.46927077e-01
        -6.83799982e-01</data></val></dst></GemmMat_Overview--Overview--3x3x3-32FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--64x64x64-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.3244109153747559e+00</min>
    <max>6.0939040184020996e+00</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>-1.3291612863540649e+00</val></last>
    <rng1>
      <x>6</x>
      <y>63</y>
      <val>2.6857006549835205e+00</val></rng1>
    <rng2>
      <x>11</x>
      <y>33</y>
      <val>-2.6329452991485596e+00</val></rng2></dst></GemmMat_Overview--Overview--64x64x64-32FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--96x96x96-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-8.7464942932128906e+00</min>
    <max>9.0435352325439453e+00</max>
    <last>
      <x>95</x>
      <y>95</y>
      <val>-1.6695853471755981e+00</val></last>
    <rng1>
      <x>10</x>
      <y>95</y>
      <val>2.9684767723083496e+00</val></rng1>
    <rng2>
      <x>38</x>
      <y>36</y>
      <val>-2.1111309528350830e+00</val></rng2></dst></GemmMat_Overview--Overview--96x96x96-32FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--64x4096x1024-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.0357194900512695e+01</min>
    <max>2.7958992004394531e+01</max>
    <last>
      <x>4095</x>
      <y>63</y>
      <val>-4.0417814254760742e+00</val></last>
    <rng1>
      <x>2423</x>
      <y>31</y>
      <val>1.3093723297119141e+01</val></rng1>
    <rng2>
      <x>588</x>
      <y>0</y>
      <val>-2.9836246967315674e+00</val></rng2></dst></GemmMat_Overview--Overview--64x4096x1024-32FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--1x4096x4096-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-4.5164348602294922e+01</min>
    <max>4.4722953796386719e+01</max>
    <last>
      <x>4095</x>
      <y>0</y>
      <val>6.5699596405029297e+00</val></last>
    <rng1>
      <x>692</x>
      <y>0</y>
      <val>-1.1166050910949707e+01</val></rng1>
    <rng2>
      <x>1134</x>
      <y>0</y>
      <val>-4.7715835571289062e+00</val></rng2></dst></GemmMat_Overview--Overview--1x4096x4096-32FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--100000x3x3-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.5875790119171143e+00</min>
    <max>2.6395673751831055e+00</max>
    <last>
      <x>2</x>
      <y>99999</y>
      <val>1.5701034069061279e+00</val></last>
    <rng1>
      <x>2</x>
      <y>51806</y>
      <val>-1.7174506187438965e+00</val></rng1>
    <rng2>
      <x>1</x>
      <y>82752</y>
      <val>1.5534098148345947e+00</val></rng2></dst></GemmMat_Overview--Overview--100000x3x3-32FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--64x64x100000-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.6194500732421875e+02</min>
    <max>2.5132974243164062e+02</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>3.5654850006103516e+00</val></last>
    <rng1>
      <x>63</x>
      <y>21</y>
      <val>7.1707603454589844e+01</val></rng1>
    <rng2>
      <x>48</x>
      <y>40</y>
      <val>3.9699310302734375e+01</val></rng2></dst></GemmMat_Overview--Overview--64x64x100000-32FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--2000x2000x128-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-1.2996538162231445e+01</min>
    <max>1.2549675941467285e+01</max>
    <last>
      <x>1999</x>
      <y>1999</y>
      <val>1.3362008333206177e+00</val></last>
    <rng1>
      <x>1568</x>
      <y>111</y>
      <val>-1.2229377031326294e+00</val></rng1>
    <rng2>
      <x>593</x>
      <y>1546</y>
      <val>4.9689373970031738e+00</val></rng2></dst></GemmMat_Overview--Overview--2000x2000x128-32FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--640x640x640-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.4646717071533203e+01</min>
    <max>2.2870130538940430e+01</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>4.2729642987251282e-01</val></last>
    <rng1>
      <x>558</x>
      <y>598</y>
      <val>5.0961723327636719e+00</val></rng1>
    <rng2>
      <x>40</x>
      <y>11</y>
      <val>-2.4100999832153320e+00</val></rng2></dst></GemmMat_Overview--Overview--640x640x640-32FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--1280x1280x1280-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.7884140014648438e+01</min>
    <max>3.3896797180175781e+01</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>1.3863720893859863e+00</val></last>
    <rng1>
      <x>89</x>
      <y>282</y>
      <val>-2.0507738590240479e+00</val></rng1>
    <rng2>
      <x>335</x>
      <y>882</y>
      <val>1.5175393819808960e+00</val></rng2></dst></GemmMat_Overview--Overview--1280x1280x1280-32FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--1280x1280x1280-32FC2>
  <dst>
    <kind>65536</kind>
    <type>13</type>
    <min>-4.9336841583251953e+01</min>
    <max>4.9170303344726562e+01</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>1.8994318008422852e+01</val></last>
    <rng1>
      <x>1127</x>
      <y>82</y>
      <cn>1</cn>
      <val>-9.6834135055541992e+00</val></rng1>
    <rng2>
      <x>766</x>
      <y>959</y>
      <cn>1</cn>
      <val>-8.0737648010253906e+00</val></rng2></dst></GemmMat_Overview--Overview--1280x1280x1280-32FC2>
 <!-- resumed -->

<GemmMat_Overview--Overview--1280x1280x1280-64FC1>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>-3.7884152131802921e+01</min>
    <max>3.3896781197503806e+01</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>1.3863705805435247e+00</val></last>
    <rng1>
      <x>566</x>
      <y>1053</y>
      <val>5.6586636124617877e+00</val></rng1>
    <rng2>
      <x>616</x>
      <y>686</y>
      <val>9.5410381244218589e-01</val></rng2></dst></GemmMat_Overview--Overview--1280x1280x1280-64FC1>
 <!-- resumed -->

<GemmMat_Overview--Overview--4096x4096x4096-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-7.0459159851074219e+01</min>
    <max>6.8122207641601562e+01</max>
    <last>
      <x>4095</x>
      <y>4095</y>
      <val>1.7565038681030273e+01</val></last>
    <rng1>
      <x>1156</x>
      <y>1334</y>
      <val>-4.1102890968322754e+00</val></rng1>
    <rng2>
      <x>1954</x>
      <y>429</y>
      <val>1.8690975904464722e+00</val></rng2></dst></GemmMat_Overview--Overview--4096x4096x4096-32FC1>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x64x64-32FC1-At>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-7.5164942741394043e+00</min>
    <max>6.4489812850952148e+00</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>-2.5253841876983643e+00</val></last>
    <rng1>
      <x>36</x>
      <y>55</y>
      <val>-7.3205399513244629e-01</val></rng1>
    <rng2>
      <x>35</x>
      <y>60</y>
      <val>8.6698181927204132e-02</val></rng2></dst></GemmMat_Transposed--Transposed--64x64x64-32FC1-At>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x64x64-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-5.5645151138305664e+00</min>
    <max>6.1883540153503418e+00</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>-2.4220945835113525e+00</val></last>
    <rng1>
      <x>14</x>
      <y>36</y>
      <val>3.2258777618408203e+00</val></rng1>
    <rng2>
      <x>57</x>
      <y>13</y>
      <val>1.8335262537002563e+00</val></rng2></dst></GemmMat_Transposed--Transposed--64x64x64-32FC1-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x64x64-32FC1-At-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-5.9783163070678711e+00</min>
    <max>6.3865942955017090e+00</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>-3.3152594566345215e+00</val></last>
    <rng1>
      <x>46</x>
      <y>4</y>
      <val>1.5903009176254272e+00</val></rng1>
    <rng2>
      <x>61</x>
      <y>6</y>
      <val>6.4480888843536377e-01</val></rng2></dst></GemmMat_Transposed--Transposed--64x64x64-32FC1-At-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x64x64-32FC1-Ct>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.3074135780334473e+00</min>
    <max>5.7633514404296875e+00</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>-1.3291612863540649e+00</val></last>
    <rng1>
      <x>56</x>
      <y>16</y>
      <val>2.1640772819519043e+00</val></rng1>
    <rng2>
      <x>16</x>
      <y>30</y>
      <val>4.5066687464714050e-01</val></rng2></dst></GemmMat_Transposed--Transposed--64x64x64-32FC1-Ct>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--96x96x96-32FC1-At>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-8.0290107727050781e+00</min>
    <max>8.7106494903564453e+00</max>
    <last>
      <x>95</x>
      <y>95</y>
      <val>-8.4432905912399292e-01</val></last>
    <rng1>
      <x>1</x>
      <y>16</y>
      <val>-7.2795259952545166e-01</val></rng1>
    <rng2>
      <x>76</x>
      <y>72</y>
      <val>3.0369315147399902e+00</val></rng2></dst></GemmMat_Transposed--Transposed--96x96x96-32FC1-At>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--96x96x96-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-7.4306187629699707e+00</min>
    <max>8.0705928802490234e+00</max>
    <last>
      <x>95</x>
      <y>95</y>
      <val>-3.5232627391815186e+00</val></last>
    <rng1>
      <x>75</x>
      <y>93</y>
      <val>-4.3087663650512695e+00</val></rng1>
    <rng2>
      <x>67</x>
      <y>89</y>
      <val>-1.8033757209777832e+00</val></rng2></dst></GemmMat_Transposed--Transposed--96x96x96-32FC1-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--96x96x96-32FC1-At-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-7.7281889915466309e+00</min>
    <max>8.0305938720703125e+00</max>
    <last>
      <x>95</x>
      <y>95</y>
      <val>-4.8798580169677734e+00</val></last>
    <rng1>
      <x>25</x>
      <y>27</y>
      <val>-1.3201121091842651e+00</val></rng1>
    <rng2>
      <x>43</x>
      <y>20</y>
      <val>-2.0471324920654297e+00</val></rng2></dst></GemmMat_Transposed--Transposed--96x96x96-32FC1-At-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--96x96x96-32FC1-Ct>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-8.1140241622924805e+00</min>
    <max>8.1671619415283203e+00</max>
    <last>
      <x>95</x>
      <y>95</y>
      <val>-1.6695853471755981e+00</val></last>
    <rng1>
      <x>53</x>
      <y>10</y>
      <val>1.0341757535934448e+00</val></rng1>
    <rng2>
      <x>58</x>
      <y>10</y>
      <val>1.2363512516021729e+00</val></rng2></dst></GemmMat_Transposed--Transposed--96x96x96-32FC1-Ct>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x4096x1024-32FC1-At>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.7915987014770508e+01</min>
    <max>2.7928264617919922e+01</max>
    <last>
      <x>4095</x>
      <y>63</y>
      <val>-3.8084828853607178e+00</val></last>
    <rng1>
      <x>2038</x>
      <y>59</y>
      <val>-8.7292795181274414e+00</val></rng1>
    <rng2>
      <x>997</x>
      <y>10</y>
      <val>4.0721631050109863e+00</val></rng2></dst></GemmMat_Transposed--Transposed--64x4096x1024-32FC1-At>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x4096x1024-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.7747350692749023e+01</min>
    <max>3.1682254791259766e+01</max>
    <last>
      <x>4095</x>
      <y>63</y>
      <val>-7.1198482513427734e+00</val></last>
    <rng1>
      <x>2592</x>
      <y>40</y>
      <val>4.5788187980651855e+00</val></rng1>
    <rng2>
      <x>3387</x>
      <y>27</y>
      <val>-6.6428914070129395e+00</val></rng2></dst></GemmMat_Transposed--Transposed--64x4096x1024-32FC1-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x4096x1024-32FC1-At-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.1456388473510742e+01</min>
    <max>3.0446498870849609e+01</max>
    <last>
      <x>4095</x>
      <y>63</y>
      <val>-1.6288996934890747e+00</val></last>
    <rng1>
      <x>2137</x>
      <y>2</y>
      <val>4.3139624595642090e+00</val></rng1>
    <rng2>
      <x>915</x>
      <y>11</y>
      <val>-3.4039165973663330e+00</val></rng2></dst></GemmMat_Transposed--Transposed--64x4096x1024-32FC1-At-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x4096x1024-32FC1-Ct>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.0532880783081055e+01</min>
    <max>2.9489316940307617e+01</max>
    <last>
      <x>4095</x>
      <y>63</y>
      <val>-4.0417814254760742e+00</val></last>
    <rng1>
      <x>3146</x>
      <y>21</y>
      <val>1.3197855949401855e+00</val></rng1>
    <rng2>
      <x>1682</x>
      <y>44</y>
      <val>1.2340822219848633e+00</val></rng2></dst></GemmMat_Transposed--Transposed--64x4096x1024-32FC1-Ct>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--1x4096x4096-32FC1-At>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-4.5164348602294922e+01</min>
    <max>4.4722953796386719e+01</max>
    <last>
      <x>4095</x>
      <y>0</y>
      <val>6.5699596405029297e+00</val></last>
    <rng1>
      <x>1923</x>
      <y>0</y>
      <val>-6.6898007392883301e+00</val></rng1>
    <rng2>
      <x>101</x>
      <y>0</y>
      <val>3.4132881164550781e+00</val></rng2></dst></GemmMat_Transposed--Transposed--1x4096x4096-32FC1-At>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--1x4096x4096-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-4.6651119232177734e+01</min>
    <max>4.4505867004394531e+01</max>
    <last>
      <x>4095</x>
      <y>0</y>
      <val>1.3082719802856445e+01</val></last>
    <rng1>
      <x>2477</x>
      <y>0</y>
      <val>3.5963919162750244e+00</val></rng1>
    <rng2>
      <x>2492</x>
      <y>0</y>
      <val>-4.4669084548950195e+00</val></rng2></dst></GemmMat_Transposed--Transposed--1x4096x4096-32FC1-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--1x4096x4096-32FC1-At-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-4.6651119232177734e+01</min>
    <max>4.4505867004394531e+01</max>
    <last>
      <x>4095</x>
      <y>0</y>
      <val>1.3082719802856445e+01</val></last>
    <rng1>
      <x>294</x>
      <y>0</y>
      <val>1.1339389801025391e+01</val></rng1>
    <rng2>
      <x>2230</x>
      <y>0</y>
      <val>4.1120705604553223e+00</val></rng2></dst></GemmMat_Transposed--Transposed--1x4096x4096-32FC1-At-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--1x4096x4096-32FC1-Ct>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-4.5164348602294922e+01</min>
    <max>4.4722953796386719e+01</max>
    <last>
      <x>4095</x>
      <y>0</y>
      <val>6.5699596405029297e+00</val></last>
    <rng1>
      <x>3031</x>
      <y>0</y>
      <val>8.8110089302062988e-01</val></rng1>
    <rng2>
      <x>786</x>
      <y>0</y>
      <val>-2.3557329177856445e+01</val></rng2></dst></GemmMat_Transposed--Transposed--1x4096x4096-32FC1-Ct>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--100000x3x3-32FC1-At>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.6428661346435547e+00</min>
    <max>2.6218967437744141e+00</max>
    <last>
      <x>2</x>
      <y>99999</y>
      <val>9.6329098939895630e-01</val></last>
    <rng1>
      <x>0</x>
      <y>73601</y>
      <val>3.3746048808097839e-01</val></rng1>
    <rng2>
      <x>0</x>
      <y>22789</y>
      <val>7.1991282701492310e-01</val></rng2></dst></GemmMat_Transposed--Transposed--100000x3x3-32FC1-At>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--100000x3x3-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.3768987655639648e+00</min>
    <max>2.3815054893493652e+00</max>
    <last>
      <x>2</x>
      <y>99999</y>
      <val>1.1738308668136597e+00</val></last>
    <rng1>
      <x>2</x>
      <y>54318</y>
      <val>-3.7926328182220459e-01</val></rng1>
    <rng2>
      <x>2</x>
      <y>74230</y>
      <val>-8.5113644599914551e-01</val></rng2></dst></GemmMat_Transposed--Transposed--100000x3x3-32FC1-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--100000x3x3-32FC1-At-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.3377842903137207e+00</min>
    <max>2.3474617004394531e+00</max>
    <last>
      <x>2</x>
      <y>99999</y>
      <val>1.5211957693099976e+00</val></last>
    <rng1>
      <x>2</x>
      <y>28637</y>
      <val>5.0354498624801636e-01</val></rng1>
    <rng2>
      <x>1</x>
      <y>88744</y>
      <val>-1.3280142545700073e+00</val></rng2></dst></GemmMat_Transposed--Transposed--100000x3x3-32FC1-At-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--100000x3x3-32FC1-Ct>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.5814926624298096e+00</min>
    <max>2.6743462085723877e+00</max>
    <last>
      <x>2</x>
      <y>99999</y>
      <val>1.5701034069061279e+00</val></last>
    <rng1>
      <x>1</x>
      <y>67739</y>
      <val>-7.5552755594253540e-01</val></rng1>
    <rng2>
      <x>2</x>
      <y>58375</y>
      <val>-6.2195843458175659e-01</val></rng2></dst></GemmMat_Transposed--Transposed--100000x3x3-32FC1-Ct>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x64x100000-32FC1-At>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.0824580383300781e+02</min>
    <max>2.6709207153320312e+02</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>-2.4849866867065430e+01</val></last>
    <rng1>
      <x>31</x>
      <y>42</y>
      <val>2.3336797714233398e+01</val></rng1>
    <rng2>
      <x>8</x>
      <y>60</y>
      <val>-7.7416052818298340e+00</val></rng2></dst></GemmMat_Transposed--Transposed--64x64x100000-32FC1-At>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x64x100000-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.1284689331054688e+02</min>
    <max>2.3480192565917969e+02</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>-1.0847699737548828e+02</val></last>
    <rng1>
      <x>9</x>
      <y>23</y>
      <val>-4.5301795005798340e+00</val></rng1>
    <rng2>
      <x>30</x>
      <y>13</y>
      <val>-7.9782485961914062e+01</val></rng2></dst></GemmMat_Transposed--Transposed--64x64x100000-32FC1-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x64x100000-32FC1-At-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.6956393432617188e+02</min>
    <max>2.5215515136718750e+02</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>-1.8857566833496094e+01</val></last>
    <rng1>
      <x>2</x>
      <y>15</y>
      <val>6.8556053161621094e+01</val></rng1>
    <rng2>
      <x>59</x>
      <y>55</y>
      <val>-4.4274372100830078e+01</val></rng2></dst></GemmMat_Transposed--Transposed--64x64x100000-32FC1-At-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--64x64x100000-32FC1-Ct>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.6119744873046875e+02</min>
    <max>2.5148403930664062e+02</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>3.5654850006103516e+00</val></last>
    <rng1>
      <x>51</x>
      <y>4</y>
      <val>-6.9291976928710938e+01</val></rng1>
    <rng2>
      <x>53</x>
      <y>30</y>
      <val>3.2003881931304932e+00</val></rng2></dst></GemmMat_Transposed--Transposed--64x64x100000-32FC1-Ct>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--2000x2000x128-32FC1-At>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-1.2027508735656738e+01</min>
    <max>1.1383027076721191e+01</max>
    <last>
      <x>1999</x>
      <y>1999</y>
      <val>8.1576687097549438e-01</val></last>
    <rng1>
      <x>150</x>
      <y>1651</y>
      <val>1.8692253828048706e+00</val></rng1>
    <rng2>
      <x>1947</x>
      <y>1430</y>
      <val>-1.9221849441528320e+00</val></rng2></dst></GemmMat_Transposed--Transposed--2000x2000x128-32FC1-At>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--2000x2000x128-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-1.3374097824096680e+01</min>
    <max>1.1805876731872559e+01</max>
    <last>
      <x>1999</x>
      <y>1999</y>
      <val>3.3885257244110107e+00</val></last>
    <rng1>
      <x>1904</x>
      <y>1072</y>
      <val>-2.4621622264385223e-01</val></rng1>
    <rng2>
      <x>162</x>
      <y>871</y>
      <val>-1.5688287019729614e+00</val></rng2></dst></GemmMat_Transposed--Transposed--2000x2000x128-32FC1-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--2000x2000x128-32FC1-At-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-1.3034065246582031e+01</min>
    <max>1.2278154373168945e+01</max>
    <last>
      <x>1999</x>
      <y>1999</y>
      <val>-5.2810621261596680e-01</val></last>
    <rng1>
      <x>985</x>
      <y>406</y>
      <val>3.5911998748779297e+00</val></rng1>
    <rng2>
      <x>1927</x>
      <y>270</y>
      <val>-2.5177838802337646e+00</val></rng2></dst></GemmMat_Transposed--Transposed--2000x2000x128-32FC1-At-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--2000x2000x128-32FC1-Ct>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-1.2689613342285156e+01</min>
    <max>1.2083200454711914e+01</max>
    <last>
      <x>1999</x>
      <y>1999</y>
      <val>1.3362008333206177e+00</val></last>
    <rng1>
      <x>954</x>
      <y>1788</y>
      <val>1.8614090979099274e-01</val></rng1>
    <rng2>
      <x>377</x>
      <y>1016</y>
      <val>-2.9511706829071045e+00</val></rng2></dst></GemmMat_Transposed--Transposed--2000x2000x128-32FC1-Ct>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--640x640x640-32FC1-At>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.3374185562133789e+01</min>
    <max>2.3087324142456055e+01</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>3.4074208736419678e+00</val></last>
    <rng1>
      <x>578</x>
      <y>575</y>
      <val>-2.8426148891448975e+00</val></rng1>
    <rng2>
      <x>463</x>
      <y>623</y>
      <val>3.5245206356048584e+00</val></rng2></dst></GemmMat_Transposed--Transposed--640x640x640-32FC1-At>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--640x640x640-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.1447154998779297e+01</min>
    <max>2.4139249801635742e+01</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>-3.7114934921264648e+00</val></last>
    <rng1>
      <x>492</x>
      <y>556</y>
      <val>-1.6146397590637207e+00</val></rng1>
    <rng2>
      <x>37</x>
      <y>128</y>
      <val>-2.9037761688232422e+00</val></rng2></dst></GemmMat_Transposed--Transposed--640x640x640-32FC1-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--640x640x640-32FC1-At-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.4464122772216797e+01</min>
    <max>2.2162616729736328e+01</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>-3.0330693721771240e+00</val></last>
    <rng1>
      <x>288</x>
      <y>305</y>
      <val>-3.9390363693237305e+00</val></rng1>
    <rng2>
      <x>88</x>
      <y>399</y>
      <val>3.7037651538848877e+00</val></rng2></dst></GemmMat_Transposed--Transposed--640x640x640-32FC1-At-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--640x640x640-32FC1-Ct>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.5071004867553711e+01</min>
    <max>2.2942665100097656e+01</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>4.2729642987251282e-01</val></last>
    <rng1>
      <x>406</x>
      <y>537</y>
      <val>1.8932099342346191e+00</val></rng1>
    <rng2>
      <x>252</x>
      <y>273</y>
      <val>-4.8020472526550293e+00</val></rng2></dst></GemmMat_Transposed--Transposed--640x640x640-32FC1-Ct>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--1280x1280x1280-32FC1-At>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.9823287963867188e+01</min>
    <max>3.5991806030273438e+01</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>5.0403652191162109e+00</val></last>
    <rng1>
      <x>295</x>
      <y>512</y>
      <val>2.7379090785980225e+00</val></rng1>
    <rng2>
      <x>122</x>
      <y>861</y>
      <val>-1.1424465179443359e+01</val></rng2></dst></GemmMat_Transposed--Transposed--1280x1280x1280-32FC1-At>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--1280x1280x1280-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.4891723632812500e+01</min>
    <max>3.4860633850097656e+01</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>-7.6537084579467773e+00</val></last>
    <rng1>
      <x>849</x>
      <y>493</y>
      <val>-2.6947457790374756e+00</val></rng1>
    <rng2>
      <x>977</x>
      <y>1006</y>
      <val>4.8646535873413086e+00</val></rng2></dst></GemmMat_Transposed--Transposed--1280x1280x1280-32FC1-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--1280x1280x1280-32FC1-At-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.3144039154052734e+01</min>
    <max>3.9288524627685547e+01</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>1.0288973808288574e+01</val></last>
    <rng1>
      <x>1169</x>
      <y>644</y>
      <val>2.6035854816436768e+00</val></rng1>
    <rng2>
      <x>649</x>
      <y>1143</y>
      <val>-9.8764216899871826e-01</val></rng2></dst></GemmMat_Transposed--Transposed--1280x1280x1280-32FC1-At-Bt>
 <!-- resumed -->

<GemmMat_Transposed--Transposed--1280x1280x1280-32FC1-Ct>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.7209129333496094e+01</min>
    <max>3.4660259246826172e+01</max>
    <last>
      <x>1279</x>
      <y>1279</y>
      <val>1.3863720893859863e+00</val></last>
    <rng1>
      <x>123</x>
      <y>730</y>
      <val>7.8509950637817383e+00</val></rng1>
    <rng2>
      <x>552</x>
      <y>1151</y>
      <val>-6.0590052604675293e+00</val></rng2></dst></GemmMat_Transposed--Transposed--1280x1280x1280-32FC1-Ct>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--2x2x2-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <val type_id="opencv-matrix">
      <rows>2</rows>
      <cols>2</cols>
      <dt>f</dt>
      <data>
        -1.26072967e+00 4.80356276e-01 -1.12710893e+00 3.80746305e-01</data></val></dst></GemmMat_SmallCalls--SmallCalls--2x2x2-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--2x2x2-64FC1>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>2</rows>
      <cols>2</cols>
      <dt>d</dt>
      <data>
        -1.2607297043859562e+00 4.8035625833335954e-01
        -1.1271089832079171e+00 3.8074631620250343e-01</data></val></dst></GemmMat_SmallCalls--SmallCalls--2x2x2-64FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--4x4x4-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <val type_id="opencv-matrix">
      <rows>4</rows>
      <cols>4</cols>
      <dt>f</dt>
      <data>
        -1.27709198e+00 -9.73923206e-01 -1.39160669e+00 5.63350618e-02
        -5.90924859e-01 -2.88302183e-01 5.10774612e-01 -6.98352039e-01
        -2.39351690e-01 9.07617569e-01 -4.64662760e-01 3.48154217e-01
        -1.55684527e-03 -1.60681653e+00 2.90891558e-01 -1.48987830e-01</data></val></dst></GemmMat_SmallCalls--SmallCalls--4x4x4-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--4x4x4-64FC1>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>4</rows>
      <cols>4</cols>
      <dt>d</dt>
      <data>
        -1.2770919914917651e+00 -9.7392318709174386e-01
        -1.3916066830384775e+00 5.6335062148822362e-02
        -5.9092485938245010e-01 -2.8830226042613094e-01
        5.1077461950362069e-01 -6.9835196427908619e-01
        -2.3935170982782647e-01 9.0761756043339048e-01
        -4.6466274651316908e-01 3.4815420577067330e-01
        -1.5568832444466756e-03 -1.6068165217612267e+00
        2.9089162516545669e-01 -1.4898782030864630e-01</data></val></dst></GemmMat_SmallCalls--SmallCalls--4x4x4-64FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--8x8x8-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-1.9113211631774902e+00</min>
    <max>1.6555014848709106e+00</max>
    <last>
      <x>7</x>
      <y>7</y>
      <val>5.2298027276992798e-01</val></last>
    <rng1>
      <x>7</x>
      <y>7</y>
      <val>5.2298027276992798e-01</val></rng1>
    <rng2>
      <x>6</x>
      <y>4</y>
      <val>1.7360530793666840e-01</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--8x8x8-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--8x8x8-64FC1>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>-1.9113211010207900e+00</min>
    <max>1.6555014308081724e+00</max>
    <last>
      <x>7</x>
      <y>7</y>
      <val>5.2298022871943584e-01</val></last>
    <rng1>
      <x>3</x>
      <y>2</y>
      <val>5.0116025293294686e-01</val></rng1>
    <rng2>
      <x>6</x>
      <y>0</y>
      <val>-9.4677175919748102e-01</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--8x8x8-64FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--16x16x16-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.6400370597839355e+00</min>
    <max>3.0754723548889160e+00</max>
    <last>
      <x>15</x>
      <y>15</y>
      <val>-4.2147639393806458e-01</val></last>
    <rng1>
      <x>6</x>
      <y>7</y>
      <val>-1.4894822835922241e+00</val></rng1>
    <rng2>
      <x>10</x>
      <y>5</y>
      <val>3.2125569880008698e-02</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--16x16x16-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--16x16x16-64FC1>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>-3.6400368341833165e+00</min>
    <max>3.0754721655230766e+00</max>
    <last>
      <x>15</x>
      <y>15</y>
      <val>-4.2147631547126629e-01</val></last>
    <rng1>
      <x>3</x>
      <y>10</y>
      <val>-1.8953908084582862e+00</val></rng1>
    <rng2>
      <x>3</x>
      <y>1</y>
      <val>-4.9015952262453916e-01</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--16x16x16-64FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--32x32x32-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.8586270809173584e+00</min>
    <max>4.9782423973083496e+00</max>
    <last>
      <x>31</x>
      <y>31</y>
      <val>-6.5329372882843018e-01</val></last>
    <rng1>
      <x>17</x>
      <y>17</y>
      <val>1.4194680452346802e+00</val></rng1>
    <rng2>
      <x>16</x>
      <y>12</y>
      <val>-2.9811072349548340e-01</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--32x32x32-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--32x32x32-64FC1>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>-3.8586271208277299e+00</min>
    <max>4.9782419143117105e+00</max>
    <last>
      <x>31</x>
      <y>31</y>
      <val>-6.5329357769629337e-01</val></last>
    <rng1>
      <x>14</x>
      <y>20</y>
      <val>-1.1077380312852885e+00</val></rng1>
    <rng2>
      <x>8</x>
      <y>8</y>
      <val>1.5081227481873933e+00</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--32x32x32-64FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--48x48x48-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-5.1391930580139160e+00</min>
    <max>6.3206424713134766e+00</max>
    <last>
      <x>47</x>
      <y>47</y>
      <val>-2.1141867637634277e+00</val></last>
    <rng1>
      <x>10</x>
      <y>23</y>
      <val>2.5586984157562256e+00</val></rng1>
    <rng2>
      <x>5</x>
      <y>40</y>
      <val>-2.3353974819183350e+00</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--48x48x48-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--48x48x48-64FC1>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>-5.1391926616010783e+00</min>
    <max>6.3206419800658837e+00</max>
    <last>
      <x>47</x>
      <y>47</y>
      <val>-2.1141865445544976e+00</val></last>
    <rng1>
      <x>38</x>
      <y>26</y>
      <val>-1.0259003603382011e+00</val></rng1>
    <rng2>
      <x>45</x>
      <y>21</y>
      <val>1.8822367039584240e-01</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--48x48x48-64FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--1x25600x32-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-5.1118531227111816e+00</min>
    <max>5.4532332420349121e+00</max>
    <last>
      <x>25599</x>
      <y>0</y>
      <val>-1.1390130519866943e+00</val></last>
    <rng1>
      <x>19488</x>
      <y>0</y>
      <val>6.9723850488662720e-01</val></rng1>
    <rng2>
      <x>6464</x>
      <y>0</y>
      <val>-7.6234507560729980e-01</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--1x25600x32-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--1x25600x32-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-5.8393335342407227e+00</min>
    <max>5.4124655723571777e+00</max>
    <last>
      <x>25599</x>
      <y>0</y>
      <val>-2.9485685825347900e+00</val></last>
    <rng1>
      <x>12069</x>
      <y>0</y>
      <val>-8.8595539331436157e-01</val></rng1>
    <rng2>
      <x>25281</x>
      <y>0</y>
      <val>-2.2859146595001221e+00</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--1x25600x32-32FC1-Bt>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--3x25600x32-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.0149049758911133e+00</min>
    <max>5.6072168350219727e+00</max>
    <last>
      <x>25599</x>
      <y>2</y>
      <val>1.0818349123001099e+00</val></last>
    <rng1>
      <x>8351</x>
      <y>1</y>
      <val>2.6879036426544189e+00</val></rng1>
    <rng2>
      <x>8341</x>
      <y>0</y>
      <val>2.6671519875526428e-01</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--3x25600x32-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--3x25600x32-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-5.4243941307067871e+00</min>
    <max>5.4824881553649902e+00</max>
    <last>
      <x>25599</x>
      <y>2</y>
      <val>1.6911484003067017e+00</val></last>
    <rng1>
      <x>10930</x>
      <y>2</y>
      <val>3.2736253738403320e-01</val></rng1>
    <rng2>
      <x>16223</x>
      <y>0</y>
      <val>-5.0465531647205353e-02</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--3x25600x32-32FC1-Bt>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--10x25600x32-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.0149049758911133e+00</min>
    <max>6.3651676177978516e+00</max>
    <last>
      <x>25599</x>
      <y>9</y>
      <val>-2.9954540729522705e-01</val></last>
    <rng1>
      <x>5668</x>
      <y>1</y>
      <val>1.5720710754394531e+00</val></rng1>
    <rng2>
      <x>13521</x>
      <y>4</y>
      <val>3.1133563518524170e+00</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--10x25600x32-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--10x25600x32-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-5.8077378273010254e+00</min>
    <max>7.3612413406372070e+00</max>
    <last>
      <x>25599</x>
      <y>9</y>
      <val>2.9922848939895630e-01</val></last>
    <rng1>
      <x>16169</x>
      <y>4</y>
      <val>-1.7621470689773560e+00</val></rng1>
    <rng2>
      <x>22108</x>
      <y>9</y>
      <val>-1.5811862945556641e+00</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--10x25600x32-32FC1-Bt>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--30x25600x32-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.3297157287597656e+00</min>
    <max>6.3651676177978516e+00</max>
    <last>
      <x>25599</x>
      <y>29</y>
      <val>1.9814726710319519e-01</val></last>
    <rng1>
      <x>19209</x>
      <y>2</y>
      <val>-5.9456944465637207e-01</val></rng1>
    <rng2>
      <x>16570</x>
      <y>15</y>
      <val>-1.3941625356674194e+00</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--30x25600x32-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--30x25600x32-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.0309019088745117e+00</min>
    <max>6.9603629112243652e+00</max>
    <last>
      <x>25599</x>
      <y>29</y>
      <val>2.7564397454261780e-01</val></last>
    <rng1>
      <x>13356</x>
      <y>9</y>
      <val>3.2910344004631042e-01</val></rng1>
    <rng2>
      <x>4603</x>
      <y>27</y>
      <val>-5.4526919126510620e-01</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--30x25600x32-32FC1-Bt>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--100x25600x32-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.8855204582214355e+00</min>
    <max>6.7735047340393066e+00</max>
    <last>
      <x>25599</x>
      <y>99</y>
      <val>-3.2409837245941162e+00</val></last>
    <rng1>
      <x>14854</x>
      <y>9</y>
      <val>3.3491368293762207e+00</val></rng1>
    <rng2>
      <x>6900</x>
      <y>72</y>
      <val>1.5326310396194458e+00</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--100x25600x32-32FC1>
 <!-- resumed -->

<GemmMat_SmallCalls--SmallCalls--100x25600x32-32FC1-Bt>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.7793774604797363e+00</min>
    <max>6.4115176200866699e+00</max>
    <last>
      <x>25599</x>
      <y>99</y>
      <val>-1.0094354152679443e+00</val></last>
    <rng1>
      <x>3329</x>
      <y>48</y>
      <val>-5.8930087089538574e-01</val></rng1>
    <rng2>
      <x>10526</x>
      <y>60</y>
      <val>1.4346154928207397e+00</val></rng2></dst></GemmMat_SmallCalls--SmallCalls--100x25600x32-32FC1-Bt>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--57x71x61-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-7.1105523109436035e+00</min>
    <max>6.2548642158508301e+00</max>
    <last>
      <x>70</x>
      <y>56</y>
      <val>8.4404861927032471e-01</val></last>
    <rng1>
      <x>34</x>
      <y>4</y>
      <val>-4.2216175794601440e-01</val></rng1>
    <rng2>
      <x>51</x>
      <y>1</y>
      <val>3.8989592343568802e-02</val></rng2></dst></GemmMat_OddShapes--OddShapes--57x71x61-32FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--103x89x97-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-8.3226089477539062e+00</min>
    <max>8.3167200088500977e+00</max>
    <last>
      <x>88</x>
      <y>102</y>
      <val>-3.5462520122528076e+00</val></last>
    <rng1>
      <x>9</x>
      <y>63</y>
      <val>1.7911924123764038e+00</val></rng1>
    <rng2>
      <x>88</x>
      <y>97</y>
      <val>-9.6171969175338745e-01</val></rng2></dst></GemmMat_OddShapes--OddShapes--103x89x97-32FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--51x3701x1187-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.0960521697998047e+01</min>
    <max>2.9024522781372070e+01</max>
    <last>
      <x>3700</x>
      <y>50</y>
      <val>1.8746011257171631e+00</val></last>
    <rng1>
      <x>2159</x>
      <y>17</y>
      <val>8.3901662826538086e+00</val></rng1>
    <rng2>
      <x>1444</x>
      <y>3</y>
      <val>-3.8091385364532471e+00</val></rng2></dst></GemmMat_OddShapes--OddShapes--51x3701x1187-32FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--3x5003x3299-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-4.4912712097167969e+01</min>
    <max>4.4740951538085938e+01</max>
    <last>
      <x>5002</x>
      <y>2</y>
      <val>-9.1291725635528564e-01</val></last>
    <rng1>
      <x>2474</x>
      <y>0</y>
      <val>1.0549779891967773e+01</val></rng1>
    <rng2>
      <x>1044</x>
      <y>1</y>
      <val>1.3165874481201172e+01</val></rng2></dst></GemmMat_OddShapes--OddShapes--3x5003x3299-32FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--3907x1x4391-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-4.7256614685058594e+01</min>
    <max>5.1751823425292969e+01</max>
    <last>
      <x>0</x>
      <y>3906</y>
      <val>8.2062702178955078e+00</val></last>
    <rng1>
      <x>0</x>
      <y>3631</y>
      <val>3.2039939880371094e+01</val></rng1>
    <rng2>
      <x>0</x>
      <y>481</y>
      <val>-1.3303710937500000e+01</val></rng2></dst></GemmMat_OddShapes--OddShapes--3907x1x4391-32FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--77777x4x2-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.1171174049377441e+00</min>
    <max>2.1197266578674316e+00</max>
    <last>
      <x>3</x>
      <y>77776</y>
      <val>1.1965624094009399e+00</val></last>
    <rng1>
      <x>0</x>
      <y>48980</y>
      <val>-7.6718109846115112e-01</val></rng1>
    <rng2>
      <x>3</x>
      <y>13876</y>
      <val>9.8080813884735107e-01</val></rng2></dst></GemmMat_OddShapes--OddShapes--77777x4x2-32FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--83x45x70001-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-1.7023768615722656e+02</min>
    <max>1.8363838195800781e+02</max>
    <last>
      <x>44</x>
      <y>82</y>
      <val>-8.0507698059082031e+00</val></last>
    <rng1>
      <x>1</x>
      <y>9</y>
      <val>-3.7559492588043213e+00</val></rng1>
    <rng2>
      <x>12</x>
      <y>44</y>
      <val>-5.8211841583251953e+01</val></rng2></dst></GemmMat_OddShapes--OddShapes--83x45x70001-32FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--1777x2311x101-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-1.0855546951293945e+01</min>
    <max>1.0135235786437988e+01</max>
    <last>
      <x>2310</x>
      <y>1776</y>
      <val>-6.8128812313079834e-01</val></last>
    <rng1>
      <x>955</x>
      <y>1148</y>
      <val>-1.0857608318328857e+00</val></rng1>
    <rng2>
      <x>1612</x>
      <y>1618</y>
      <val>1.7063309252262115e-01</val></rng2></dst></GemmMat_OddShapes--OddShapes--1777x2311x101-32FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--701x593x677-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.4500276565551758e+01</min>
    <max>2.3320667266845703e+01</max>
    <last>
      <x>592</x>
      <y>700</y>
      <val>-1.6968934535980225e+00</val></last>
    <rng1>
      <x>503</x>
      <y>690</y>
      <val>1.4056814908981323e+00</val></rng1>
    <rng2>
      <x>213</x>
      <y>441</y>
      <val>9.3487882614135742e+00</val></rng2></dst></GemmMat_OddShapes--OddShapes--701x593x677-32FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--1423x1171x1303-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-3.5412448883056641e+01</min>
    <max>3.7774269104003906e+01</max>
    <last>
      <x>1170</x>
      <y>1422</y>
      <val>2.8229632377624512e+00</val></last>
    <rng1>
      <x>222</x>
      <y>242</y>
      <val>3.9143257141113281e+00</val></rng1>
    <rng2>
      <x>740</x>
      <y>92</y>
      <val>1.9451629638671875e+01</val></rng2></dst></GemmMat_OddShapes--OddShapes--1423x1171x1303-32FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--907x1009x811-32FC2>
  <dst>
    <kind>65536</kind>
    <type>13</type>
    <min>-3.8984920501708984e+01</min>
    <max>4.0297229766845703e+01</max>
    <last>
      <x>1008</x>
      <y>906</y>
      <val>-1.7760187387466431e+00</val></last>
    <rng1>
      <x>430</x>
      <y>283</y>
      <cn>1</cn>
      <val>3.5677628517150879e+00</val></rng1>
    <rng2>
      <x>811</x>
      <y>1</y>
      <val>-1.6923050880432129e+00</val></rng2></dst></GemmMat_OddShapes--OddShapes--907x1009x811-32FC2>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--1013x1151x937-64FC1>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>-2.9762244227932047e+01</min>
    <max>2.7294666923655878e+01</max>
    <last>
      <x>1150</x>
      <y>1012</y>
      <val>-2.7778923218817231e+00</val></last>
    <rng1>
      <x>864</x>
      <y>108</y>
      <val>5.5509211986278855e+00</val></rng1>
    <rng2>
      <x>892</x>
      <y>819</y>
      <val>-7.0164399524089331e+00</val></rng2></dst></GemmMat_OddShapes--OddShapes--1013x1151x937-64FC1>
 <!-- resumed -->

<GemmMat_OddShapes--OddShapes--499x613x557-64FC2>
  <dst>
    <kind>65536</kind>
    <type>14</type>
    <min>-3.0106860493207876e+01</min>
    <max>3.5084465870056590e+01</max>
    <last>
      <x>612</x>
      <y>498</y>
      <val>2.8045265159861197e+00</val></last>
    <rng1>
      <x>108</x>
      <y>14</y>
      <val>6.3064592295553012e+00</val></rng1>
    <rng2>
      <x>145</x>
      <y>339</y>
      <cn>1</cn>
      <val>8.1164189665705386e+00</val></rng2></dst></GemmMat_OddShapes--OddShapes--499x613x557-64FC2>
 <!-- resumed -->

<GemmMat_OnceAFrame--OnceAFrame--3x3x3-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <val type_id="opencv-matrix">
      <rows>3</rows>
      <cols>3</cols>
      <dt>f</dt>
      <data>
        -1.46673739e+00 6.93123788e-02 3.73623669e-01 -1.13731182e+00
        6.39154434e-01 -6.27643645e-01 -1.74962759e+00 -3.46927077e-01
        -6.83799982e-01</data></val></dst></GemmMat_OnceAFrame--OnceAFrame--3x3x3-32FC1>
 <!-- resumed -->

<GemmMat_OnceAFrame--OnceAFrame--64x64x64-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.3244109153747559e+00</min>
    <max>6.0939040184020996e+00</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>-1.3291612863540649e+00</val></last>
    <rng1>
      <x>40</x>
      <y>47</y>
      <val>-2.3423392772674561e+00</val></rng1>
    <rng2>
      <x>28</x>
      <y>56</y>
      <val>-2.2319449484348297e-01</val></rng2></dst></GemmMat_OnceAFrame--OnceAFrame--64x64x64-32FC1>
 <!-- resumed -->

<GemmMat_OnceAFrame--OnceAFrame--96x96x96-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-8.7464942932128906e+00</min>
    <max>9.0435352325439453e+00</max>
    <last>
      <x>95</x>
      <y>95</y>
      <val>-1.6695853471755981e+00</val></last>
    <rng1>
      <x>44</x>
      <y>15</y>
      <val>1.8450350761413574e+00</val></rng1>
    <rng2>
      <x>23</x>
      <y>91</y>
      <val>4.2168709635734558e-01</val></rng2></dst></GemmMat_OnceAFrame--OnceAFrame--96x96x96-32FC1>
 <!-- resumed -->

<GemmMat_OnceAFrame--OnceAFrame--200x200x200-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-1.1968907356262207e+01</min>
    <max>1.2984152793884277e+01</max>
    <last>
      <x>199</x>
      <y>199</y>
      <val>-6.5808725357055664e+00</val></last>
    <rng1>
      <x>38</x>
      <y>65</y>
      <val>8.3922135829925537e-01</val></rng1>
    <rng2>
      <x>4</x>
      <y>146</y>
      <val>1.6214849948883057e+00</val></rng2></dst></GemmMat_OnceAFrame--OnceAFrame--200x200x200-32FC1>
 <!-- resumed -->

<GemmMat_OnceAFrame--OnceAFrame--100000x3x3-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.5875790119171143e+00</min>
    <max>2.6395673751831055e+00</max>
    <last>
      <x>2</x>
      <y>99999</y>
      <val>1.5701034069061279e+00</val></last>
    <rng1>
      <x>0</x>
      <y>94283</y>
      <val>7.1422731876373291e-01</val></rng1>
    <rng2>
      <x>1</x>
      <y>29302</y>
      <val>-2.7508795261383057e-01</val></rng2></dst></GemmMat_OnceAFrame--OnceAFrame--100000x3x3-32FC1>
 <!-- resumed -->

<GemmMat_OnceAFrame--OnceAFrame--1x25600x32-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-5.1118531227111816e+00</min>
    <max>5.4532332420349121e+00</max>
    <last>
      <x>25599</x>
      <y>0</y>
      <val>-1.1390130519866943e+00</val></last>
    <rng1>
      <x>3583</x>
      <y>0</y>
      <val>-4.2766144871711731e-01</val></rng1>
    <rng2>
      <x>11699</x>
      <y>0</y>
      <val>-1.5410913228988647e+00</val></rng2></dst></GemmMat_OnceAFrame--OnceAFrame--1x25600x32-32FC1>
 <!-- resumed -->

<GemmMat_OnceAFrame--OnceAFrame--10x25600x32-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.0149049758911133e+00</min>
    <max>6.3651676177978516e+00</max>
    <last>
      <x>25599</x>
      <y>9</y>
      <val>-2.9954540729522705e-01</val></last>
    <rng1>
      <x>1902</x>
      <y>0</y>
      <val>6.3573026657104492e-01</val></rng1>
    <rng2>
      <x>10656</x>
      <y>2</y>
      <val>5.6299692392349243e-01</val></rng2></dst></GemmMat_OnceAFrame--OnceAFrame--10x25600x32-32FC1>
 <!-- resumed -->

<GemmMat_OnceAFrame--OnceAFrame--100x25600x32-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-6.8855204582214355e+00</min>
    <max>6.7735047340393066e+00</max>
    <last>
      <x>25599</x>
      <y>99</y>
      <val>-3.2409837245941162e+00</val></last>
    <rng1>
      <x>4833</x>
      <y>52</y>
      <val>1.3183473348617554e+00</val></rng1>
    <rng2>
      <x>15722</x>
      <y>36</y>
      <val>1.3118637800216675e+00</val></rng2></dst></GemmMat_OnceAFrame--OnceAFrame--100x25600x32-32FC1>
 <!-- resumed -->

<GemmMat_OnceAFrame--OnceAFrame--640x640x640-32FC1>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.4646717071533203e+01</min>
    <max>2.2870130538940430e+01</max>
    <last>
      <x>639</x>
      <y>639</y>
      <val>4.2729642987251282e-01</val></last>
    <rng1>
      <x>470</x>
      <y>611</y>
      <val>-3.1104153394699097e-01</val></rng1>
    <rng2>
      <x>171</x>
      <y>308</y>
      <val>3.5038342475891113e+00</val></rng2></dst></GemmMat_OnceAFrame--OnceAFrame--640x640x640-32FC1>
</opencv_storage>
