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
 <!-- resumed -->

<OCL_AccumulateUMat_Overview--Overview--accumulate-1920x1080-8UC1-to-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>1.5678405761718750e-02</min>
    <max>5.1093560791015625e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>83</x>
      <y>991</y>
      <val>4.5767755126953125e+02</val></rng1>
    <rng2>
      <x>1540</x>
      <y>769</y>
      <val>3.4164300537109375e+02</val></rng2></dst></OCL_AccumulateUMat_Overview--Overview--accumulate-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC1-to-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>1.5678405761718750e-02</min>
    <max>5.1093560791015625e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>1237</x>
      <y>546</y>
      <val>3.1995675659179688e+02</val></rng1>
    <rng2>
      <x>1144</x>
      <y>1076</y>
      <val>3.6621005249023438e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC1-to-32F-masked>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>2.5177001953125000e-04</min>
    <max>5.1090939331054688e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>1067</x>
      <y>431</y>
      <val>8.8661270141601562e+00</val></rng1>
    <rng2>
      <x>1831</x>
      <y>843</y>
      <val>9.0535095214843750e+01</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC1-to-32F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-16UC1-to-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>1.5678405761718750e-02</min>
    <max>5.1093560791015625e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>1297</x>
      <y>592</y>
      <val>2.2766516113281250e+02</val></rng1>
    <rng2>
      <x>1442</x>
      <y>88</y>
      <val>2.6920156860351562e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-16UC1-to-32F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-16UC1-to-32F-masked>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>2.5177001953125000e-04</min>
    <max>5.1090939331054688e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>1694</x>
      <y>335</y>
      <val>1.3502656555175781e+02</val></rng1>
    <rng2>
      <x>1334</x>
      <y>11</y>
      <val>1.6670143127441406e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-16UC1-to-32F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-32FC1-to-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>4.3983459472656250e-02</min>
    <max>5.1163110351562500e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>3.7222851562500000e+02</val></last>
    <rng1>
      <x>1411</x>
      <y>419</y>
      <val>2.9007824707031250e+02</val></rng1>
    <rng2>
      <x>124</x>
      <y>1047</y>
      <val>3.6255786132812500e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-32FC1-to-32F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-32FC1-to-32F-masked>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>4.5776367187500000e-05</min>
    <max>5.1160742187500000e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.0950498962402344e+02</val></last>
    <rng1>
      <x>596</x>
      <y>823</y>
      <val>3.7525180053710938e+02</val></rng1>
    <rng2>
      <x>856</x>
      <y>421</y>
      <val>9.8845726013183594e+01</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-32FC1-to-32F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC3-to-64F>
  <dst>
    <kind>655360</kind>
    <type>22</type>
    <min>3.6535328578821691e-03</min>
    <max>5.1098482229978544e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>4.0274432344819570e+02</val></last>
    <rng1>
      <x>1269</x>
      <y>209</y>
      <cn>1</cn>
      <val>3.2678102031542534e+02</val></rng1>
    <rng2>
      <x>1810</x>
      <y>936</y>
      <val>4.8303920057720472e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC3-to-64F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC3-to-64F-masked>
  <dst>
    <kind>655360</kind>
    <type>22</type>
    <min>4.6715459461665887e-05</min>
    <max>5.1098482229978544e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.3874432344819570e+02</val></last>
    <rng1>
      <x>858</x>
      <y>12</y>
      <val>2.6400067483469218e+02</val></rng1>
    <rng2>
      <x>1743</x>
      <y>141</y>
      <cn>2</cn>
      <val>8.6520182002432890e+01</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC3-to-64F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC1-to-16S>
  <dst>
    <kind>655360</kind>
    <type>3</type>
    <min>0.</min>
    <max>510.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>127.</val></last>
    <rng1>
      <x>1190</x>
      <y>308</y>
      <val>298.</val></rng1>
    <rng2>
      <x>230</x>
      <y>258</y>
      <val>86.</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC1-to-16S>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC1-to-16S-masked>
  <dst>
    <kind>655360</kind>
    <type>3</type>
    <min>0.</min>
    <max>510.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>127.</val></last>
    <rng1>
      <x>1893</x>
      <y>142</y>
      <val>342.</val></rng1>
    <rng2>
      <x>531</x>
      <y>187</y>
      <val>163.</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulate-1920x1080-8UC1-to-16S-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>1.5678405761718750e-02</min>
    <max>6.5280937500000000e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>867</x>
      <y>283</y>
      <val>1.0038485717773438e+02</val></rng1>
    <rng2>
      <x>254</x>
      <y>210</y>
      <val>5.1994328125000000e+04</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-32F-masked>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>2.5177001953125000e-04</min>
    <max>6.5280910156250000e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>181</x>
      <y>775</y>
      <val>1.1361821746826172e+02</val></rng1>
    <rng2>
      <x>0</x>
      <y>347</y>
      <val>3.0075013671875000e+04</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-32F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-32FC1-to-64F>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>6.8982884095731833e-03</min>
    <max>6.5789486350532912e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.6688455873378778e+04</val></last>
    <rng1>
      <x>382</x>
      <y>709</y>
      <val>3.0161333018784695e+04</val></rng1>
    <rng2>
      <x>756</x>
      <y>134</y>
      <val>1.0143935440907186e+04</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-32FC1-to-64F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-32FC1-to-64F-masked>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>4.6715459461665887e-05</min>
    <max>6.5789486350532912e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.0950499326013289e+02</val></last>
    <rng1>
      <x>698</x>
      <y>634</y>
      <val>2.9015387671323651e+00</val></rng1>
    <rng2>
      <x>1638</x>
      <y>436</y>
      <val>1.3119050956387545e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-32FC1-to-64F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-16S>
  <dst>
    <kind>655360</kind>
    <type>3</type>
    <min>0.</min>
    <max>4319.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>127.</val></last>
    <rng1>
      <x>819</x>
      <y>509</y>
      <val>483.</val></rng1>
    <rng2>
      <x>1004</x>
      <y>473</y>
      <val>2536.</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-16S>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-16S-masked>
  <dst>
    <kind>655360</kind>
    <type>3</type>
    <min>0.</min>
    <max>4319.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>127.</val></last>
    <rng1>
      <x>1263</x>
      <y>484</y>
      <val>29.</val></rng1>
    <rng2>
      <x>7</x>
      <y>582</y>
      <val>110.</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-16S-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateProduct-1920x1080-8UC1-to-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>3.8070678710937500e-03</min>
    <max>6.5278390625000000e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>4.7106636047363281e+01</val></last>
    <rng1>
      <x>12</x>
      <y>269</y>
      <val>5.0066292968750000e+04</val></rng1>
    <rng2>
      <x>473</x>
      <y>1016</y>
      <val>1.4188768554687500e+04</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateProduct-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateProduct-1920x1080-8UC1-to-32F-masked>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>8.3923339843750000e-05</min>
    <max>6.5275683593750000e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>4.7106636047363281e+01</val></last>
    <rng1>
      <x>718</x>
      <y>878</y>
      <val>1.4806504821777344e+02</val></rng1>
    <rng2>
      <x>32</x>
      <y>649</y>
      <val>2.2625242614746094e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateProduct-1920x1080-8UC1-to-32F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateProduct-1920x1080-64FC1-to-64F>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>9.7666350995951601e-01</min>
    <max>6.5652289890892149e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>3.4290452623596815e+04</val></last>
    <rng1>
      <x>290</x>
      <y>351</y>
      <val>3.1727229248577558e+04</val></rng1>
    <rng2>
      <x>1155</x>
      <y>60</y>
      <val>9.3640583931738365e+03</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateProduct-1920x1080-64FC1-to-64F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateProduct-1920x1080-64FC1-to-64F-masked>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>5.8132230492446979e-05</min>
    <max>6.5614018154407560e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>1.9905779863537782e+02</val></last>
    <rng1>
      <x>128</x>
      <y>419</y>
      <val>2.1189972105201531e+02</val></rng1>
    <rng2>
      <x>1263</x>
      <y>254</y>
      <val>1.6475337491301588e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateProduct-1920x1080-64FC1-to-64F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC1-to-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>1.4894485473632812e-02</min>
    <max>2.5589521789550781e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.0540687561035156e+02</val></last>
    <rng1>
      <x>361</x>
      <y>7</y>
      <val>2.8953514099121094e+01</val></rng1>
    <rng2>
      <x>1395</x>
      <y>562</y>
      <val>7.7907646179199219e+01</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC1-to-32F-masked>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>2.5177001953125000e-04</min>
    <max>2.5599996948242188e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>1181</x>
      <y>61</y>
      <val>1.4397035217285156e+02</val></rng1>
    <rng2>
      <x>1235</x>
      <y>180</y>
      <val>2.2089537048339844e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC1-to-32F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-32F>
  <dst>
    <kind>655360</kind>
    <type>21</type>
    <min>3.4717558883130550e-03</min>
    <max>2.5593559265136719e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.3500709533691406e+02</val></last>
    <rng1>
      <x>31</x>
      <y>1044</y>
      <cn>2</cn>
      <val>1.3093533325195312e+02</val></rng1>
    <rng2>
      <x>47</x>
      <y>797</y>
      <cn>2</cn>
      <val>1.7716474914550781e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-32F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-32F-masked>
  <dst>
    <kind>655360</kind>
    <type>21</type>
    <min>4.5776367187500000e-05</min>
    <max>2.5599996948242188e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.3874432373046875e+02</val></last>
    <rng1>
      <x>1184</x>
      <y>406</y>
      <cn>1</cn>
      <val>2.4573979187011719e+02</val></rng1>
    <rng2>
      <x>365</x>
      <y>945</y>
      <cn>1</cn>
      <val>1.4118330383300781e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-32F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-16UC1-to-64F>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>1.4895548515293199e-02</min>
    <max>2.5589522181924249e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.0540687880976679e+02</val></last>
    <rng1>
      <x>1369</x>
      <y>450</y>
      <val>3.4258092731867187e+01</val></rng1>
    <rng2>
      <x>363</x>
      <y>171</y>
      <val>2.5303334398227045e+02</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-16UC1-to-64F>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-16UC1-to-64F-masked>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>2.4907619918224100e-04</min>
    <max>2.5599996070512634e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621776716817558e+02</val></last>
    <rng1>
      <x>156</x>
      <y>695</y>
      <val>2.2867750450637590e+02</val></rng1>
    <rng2>
      <x>381</x>
      <y>630</y>
      <val>1.8818453257884759e+01</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-16UC1-to-64F-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-8U>
  <dst>
    <kind>655360</kind>
    <type>16</type>
    <min>0.</min>
    <max>255.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>174.</val></last>
    <rng1>
      <x>640</x>
      <y>115</y>
      <val>114.</val></rng1>
    <rng2>
      <x>831</x>
      <y>171</y>
      <cn>1</cn>
      <val>34.</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-8U>
 <!-- resumed -->

<OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-8U-masked>
  <dst>
    <kind>655360</kind>
    <type>16</type>
    <min>0.</min>
    <max>255.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>175.</val></last>
    <rng1>
      <x>280</x>
      <y>18</y>
      <cn>1</cn>
      <val>152.</val></rng1>
    <rng2>
      <x>115</x>
      <y>825</y>
      <cn>1</cn>
      <val>254.</val></rng2></dst></OCL_AccumulateUMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-8U-masked>
 <!-- resumed -->

<OCL_AccumulateUMat_Huge--Huge--accumulate-16384x8192-8UC1-to-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>9.9182128906250000e-05</min>
    <max>5.1099993896484375e+02</max>
    <last>
      <x>16383</x>
      <y>8191</y>
      <val>2.4853753662109375e+02</val></last>
    <rng1>
      <x>12789</x>
      <y>6379</y>
      <val>1.2713520050048828e+02</val></rng1>
    <rng2>
      <x>11336</x>
      <y>977</y>
      <val>2.9084985351562500e+02</val></rng2></dst></OCL_AccumulateUMat_Huge--Huge--accumulate-16384x8192-8UC1-to-32F>
 <!-- resumed -->

<OCL_MinMaxUMat_Overview--Overview--minMaxLoc-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 1898. 858. 0. 1302. 1050. 0.</data></val></found></OCL_MinMaxUMat_Overview--Overview--minMaxLoc-1920x1080-32F>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-8U>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-8U-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 1425. 0. 0. 392. 0. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-8U-masked>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-8S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -127. 126. 102. 0. 0. 53. 0. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-8S>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-8S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -127. 126. 1425. 0. 0. 392. 0. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-8S-masked>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-16U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 65534. 1865. 12. 0. 420. 36. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-16U>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-16U-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 65534. 1865. 12. 0. 420. 36. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-16U-masked>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-16S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -32767. 32766. 1865. 12. 0. 420. 36. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-16S>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-16S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -32767. 32766. 1865. 12. 0. 420. 36. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-16S-masked>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-32S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999997306. 999999672. 1127. 750. 0. 1834. 514. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-32S>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-32S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999997306. 999999672. 1127. 750. 0. 1834. 514. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-32S-masked>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 1898. 858. 0. 1302. 1050. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-32F>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-32F-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999998016. 999999424. 1668. 391. 0. 1302. 1050. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-32F-masked>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-64F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -9.9999939354180646e+08 9.9999940352983713e+08 1898. 858. 0.
        1302. 1050. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-64F>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-64F-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -9.9999805409219384e+08 9.9999940352983713e+08 1668. 391. 0.
        1302. 1050. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLoc-1920x1080-64F-masked>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--values-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 0. 0. 0. 0. 0. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--values-1920x1080-8U>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--values-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 0. 0. 0. 0. 0. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--values-1920x1080-32F>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxIdx-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxIdx-1920x1080-8U>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxIdx-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 1898. 858. 0. 1302. 1050. 0.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxIdx-1920x1080-32F>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLocAll-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 7826183. 4413087. 8125. 7708776. 4324862. 8010.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLocAll-1920x1080-8U>
 <!-- resumed -->

<OCL_MinMaxUMat_Frames--Frames--minMaxLocAll-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 1898. 858. 1. 1302. 1050. 1.</data></val></found></OCL_MinMaxUMat_Frames--Frames--minMaxLocAll-1920x1080-32F>
 <!-- resumed -->

<OCL_MinMaxUMat_Huge--Huge--minMaxLoc-16384x8192-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -1000000000. 1000000000. 10581. 536. 0. 8633. 5702. 0.</data></val></found></OCL_MinMaxUMat_Huge--Huge--minMaxLoc-16384x8192-32F>
 <!-- resumed -->

<AccumulateMat_Overview--Overview--accumulate-1920x1080-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.5678405761718750e-02</min>
    <max>5.1093560791015625e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>1013</x>
      <y>399</y>
      <val>2.4651498413085938e+02</val></rng1>
    <rng2>
      <x>792</x>
      <y>608</y>
      <val>2.5153514099121094e+02</val></rng2></dst></AccumulateMat_Overview--Overview--accumulate-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Overview--Overview--accumulate-1920x1080-8UC1-to-16S>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>510.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>127.</val></last>
    <rng1>
      <x>965</x>
      <y>161</y>
      <val>265.</val></rng1>
    <rng2>
      <x>1798</x>
      <y>254</y>
      <val>60.</val></rng2></dst></AccumulateMat_Overview--Overview--accumulate-1920x1080-8UC1-to-16S>
 <!-- resumed -->

<AccumulateMat_Overview--Overview--accumulateWeighted-1920x1080-8UC3-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>21</type>
    <min>4.5776367187500000e-05</min>
    <max>2.5599996948242188e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.3874432373046875e+02</val></last>
    <rng1>
      <x>1824</x>
      <y>801</y>
      <cn>1</cn>
      <val>1.4635292053222656e+02</val></rng1>
    <rng2>
      <x>890</x>
      <y>811</y>
      <val>1.5792794799804688e+02</val></rng2></dst></AccumulateMat_Overview--Overview--accumulateWeighted-1920x1080-8UC3-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-640x480-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.5569152832031250e-01</min>
    <max>5.1099673461914062e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>1.7606478881835938e+02</val></last>
    <rng1>
      <x>100</x>
      <y>402</y>
      <val>3.1812265014648438e+02</val></rng1>
    <rng2>
      <x>155</x>
      <y>378</y>
      <val>1.0124943542480469e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-640x480-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-640x480-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.0452270507812500e-03</min>
    <max>5.1053213500976562e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>3.3064781188964844e+01</val></last>
    <rng1>
      <x>105</x>
      <y>408</y>
      <val>5.3565277099609375e+01</val></rng1>
    <rng2>
      <x>209</x>
      <y>306</y>
      <val>2.3123953247070312e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-640x480-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-640x480-16UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.5569152832031250e-01</min>
    <max>5.1099673461914062e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>1.7606478881835938e+02</val></last>
    <rng1>
      <x>104</x>
      <y>335</y>
      <val>1.8666284179687500e+02</val></rng1>
    <rng2>
      <x>539</x>
      <y>384</y>
      <val>1.9183221435546875e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-640x480-16UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-640x480-16UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.0452270507812500e-03</min>
    <max>5.1053213500976562e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>3.3064781188964844e+01</val></last>
    <rng1>
      <x>222</x>
      <y>329</y>
      <val>1.1056229400634766e+02</val></rng1>
    <rng2>
      <x>506</x>
      <y>412</y>
      <val>2.8409698486328125e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-640x480-16UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-640x480-32FC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.0497970581054688e+00</min>
    <max>5.1139752197265625e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>2.1910342407226562e+02</val></last>
    <rng1>
      <x>475</x>
      <y>25</y>
      <val>3.0755432128906250e+02</val></rng1>
    <rng2>
      <x>502</x>
      <y>143</y>
      <val>2.2774375915527344e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-640x480-32FC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-640x480-32FC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>9.2773437500000000e-03</min>
    <max>5.1139752197265625e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>4.0211029052734375e+00</val></last>
    <rng1>
      <x>404</x>
      <y>232</y>
      <val>1.2177314758300781e+02</val></rng1>
    <rng2>
      <x>439</x>
      <y>394</y>
      <val>7.3072143554687500e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-640x480-32FC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-640x480-8UC3-to-64F>
  <dst>
    <kind>65536</kind>
    <type>22</type>
    <min>8.3218478313511923e-02</min>
    <max>5.1089566617972298e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>2.1523762216270663e+02</val></last>
    <rng1>
      <x>388</x>
      <y>65</y>
      <val>1.5687740594895081e+02</val></rng1>
    <rng2>
      <x>538</x>
      <y>412</y>
      <val>2.7806728545123883e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-640x480-8UC3-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-640x480-8UC3-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>22</type>
    <min>2.4907619918224100e-04</min>
    <max>5.1089566617972298e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>3.6237622162706629e+01</val></last>
    <rng1>
      <x>536</x>
      <y>469</y>
      <val>1.5578238876792449e+02</val></rng1>
    <rng2>
      <x>121</x>
      <y>204</y>
      <val>2.0169261999529917e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-640x480-8UC3-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-640x480-8UC1-to-16S>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>510.</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>235.</val></last>
    <rng1>
      <x>52</x>
      <y>388</y>
      <val>201.</val></rng1>
    <rng2>
      <x>521</x>
      <y>160</y>
      <val>289.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-640x480-8UC1-to-16S>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-640x480-8UC1-to-16S-masked>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>510.</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>92.</val></last>
    <rng1>
      <x>291</x>
      <y>15</y>
      <val>102.</val></rng1>
    <rng2>
      <x>189</x>
      <y>130</y>
      <val>121.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-640x480-8UC1-to-16S-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-640x480-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.5569152832031250e-01</min>
    <max>6.5280996093750000e+04</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>2.0482064453125000e+04</val></last>
    <rng1>
      <x>343</x>
      <y>257</y>
      <val>4.5512617187500000e+04</val></rng1>
    <rng2>
      <x>53</x>
      <y>147</y>
      <val>4.2558582031250000e+04</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-640x480-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-640x480-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.0452270507812500e-03</min>
    <max>6.5280531250000000e+04</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>3.3064781188964844e+01</val></last>
    <rng1>
      <x>499</x>
      <y>391</y>
      <val>4.8596054687500000e+04</val></rng1>
    <rng2>
      <x>193</x>
      <y>239</y>
      <val>4.3177131652832031e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-640x480-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-640x480-32FC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>9.2192772139991064e-01</min>
    <max>6.5778575386704135e+04</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>4.6264425978283791e+04</val></last>
    <rng1>
      <x>432</x>
      <y>322</y>
      <val>3.7521116283332672e+03</val></rng1>
    <rng2>
      <x>77</x>
      <y>409</y>
      <val>3.8650069639292087e+04</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-640x480-32FC1-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-640x480-32FC1-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>9.2804148132188402e-03</min>
    <max>6.5778575386704135e+04</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>4.0210997026121049e+00</val></last>
    <rng1>
      <x>590</x>
      <y>477</y>
      <val>2.0994817665956325e+04</val></rng1>
    <rng2>
      <x>438</x>
      <y>305</y>
      <val>1.7560152534953383e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-640x480-32FC1-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-640x480-8UC1-to-16S>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>4319.</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>1370.</val></last>
    <rng1>
      <x>295</x>
      <y>243</y>
      <val>1103.</val></rng1>
    <rng2>
      <x>419</x>
      <y>153</y>
      <val>696.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-640x480-8UC1-to-16S>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-640x480-8UC1-to-16S-masked>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>4319.</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>92.</val></last>
    <rng1>
      <x>301</x>
      <y>220</y>
      <val>90.</val></rng1>
    <rng2>
      <x>200</x>
      <y>354</y>
      <val>98.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-640x480-8UC1-to-16S-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-640x480-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>4.0588378906250000e-03</min>
    <max>6.5155726562500000e+04</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>1.3215597656250000e+04</val></last>
    <rng1>
      <x>228</x>
      <y>297</y>
      <val>3.8808000488281250e+03</val></rng1>
    <rng2>
      <x>123</x>
      <y>144</y>
      <val>7.9102910156250000e+03</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-640x480-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-640x480-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.0910034179687500e-03</min>
    <max>6.5155726562500000e+04</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>5.9597244262695312e+01</val></last>
    <rng1>
      <x>329</x>
      <y>159</y>
      <val>7.5730854492187500e+03</val></rng1>
    <rng2>
      <x>180</x>
      <y>250</y>
      <val>9.8705888671875000e+03</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-640x480-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-640x480-64FC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>1.6350316445240327e+00</min>
    <max>6.5518052119497799e+04</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>9.7638852576756790e+02</val></last>
    <rng1>
      <x>169</x>
      <y>372</y>
      <val>2.8925344062226606e+04</val></rng1>
    <rng2>
      <x>401</x>
      <y>85</y>
      <val>5.7045919037494684e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-640x480-64FC1-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-640x480-64FC1-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>2.4907619918224100e-04</min>
    <max>6.5518052119497799e+04</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>1.1152107260358183e+02</val></last>
    <rng1>
      <x>23</x>
      <y>170</y>
      <val>1.2354493667624246e+02</val></rng1>
    <rng2>
      <x>103</x>
      <y>312</y>
      <val>1.3319512870328160e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-640x480-64FC1-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.0675507038831711e-01</min>
    <max>2.5594689941406250e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>3.8561542510986328e+01</val></last>
    <rng1>
      <x>436</x>
      <y>388</y>
      <val>1.8509798049926758e+01</val></rng1>
    <rng2>
      <x>469</x>
      <y>337</y>
      <val>3.0758766174316406e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.0452270507812500e-03</min>
    <max>2.5599673461914062e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>3.3064781188964844e+01</val></last>
    <rng1>
      <x>75</x>
      <y>238</y>
      <val>1.0247923278808594e+02</val></rng1>
    <rng2>
      <x>121</x>
      <y>385</y>
      <val>2.2007093811035156e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC3-to-32F>
  <dst>
    <kind>65536</kind>
    <type>21</type>
    <min>5.1369857043027878e-02</min>
    <max>2.5587840270996094e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>4.3375743865966797e+01</val></last>
    <rng1>
      <x>106</x>
      <y>105</y>
      <val>3.1672309875488281e+01</val></rng1>
    <rng2>
      <x>401</x>
      <y>468</y>
      <val>1.1599365997314453e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC3-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC3-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>21</type>
    <min>2.5177001953125000e-04</min>
    <max>2.5599850463867188e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>3.6237625122070312e+01</val></last>
    <rng1>
      <x>78</x>
      <y>343</y>
      <cn>2</cn>
      <val>2.3373171997070312e+02</val></rng1>
    <rng2>
      <x>531</x>
      <y>310</y>
      <cn>2</cn>
      <val>5.7420440673828125e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC3-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-640x480-16UC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>1.0675743685025126e-01</min>
    <max>2.5594689874650308e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>3.8561541068775178e+01</val></last>
    <rng1>
      <x>176</x>
      <y>54</y>
      <val>5.7280492620937750e+01</val></rng1>
    <rng2>
      <x>571</x>
      <y>478</y>
      <val>7.7481410935771905e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-640x480-16UC1-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-640x480-16UC1-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>1.0476526342415582e-03</min>
    <max>2.5599673552263482e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>3.3064780072394925e+01</val></last>
    <rng1>
      <x>375</x>
      <y>240</y>
      <val>2.2861292483526768e+02</val></rng1>
    <rng2>
      <x>340</x>
      <y>323</y>
      <val>2.6121560217615183e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-640x480-16UC1-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC3-to-8U>
  <dst>
    <kind>65536</kind>
    <type>16</type>
    <min>0.</min>
    <max>255.</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>187.</val></last>
    <rng1>
      <x>172</x>
      <y>365</y>
      <cn>1</cn>
      <val>5.</val></rng1>
    <rng2>
      <x>22</x>
      <y>199</y>
      <cn>2</cn>
      <val>144.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC3-to-8U>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC3-to-8U-masked>
  <dst>
    <kind>65536</kind>
    <type>16</type>
    <min>0.</min>
    <max>255.</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>187.</val></last>
    <rng1>
      <x>74</x>
      <y>234</y>
      <cn>2</cn>
      <val>216.</val></rng1>
    <rng2>
      <x>237</x>
      <y>134</y>
      <cn>1</cn>
      <val>182.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-640x480-8UC3-to-8U-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.5678405761718750e-02</min>
    <max>5.1093560791015625e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>1324</x>
      <y>42</y>
      <val>2.1650111389160156e+02</val></rng1>
    <rng2>
      <x>172</x>
      <y>706</y>
      <val>2.9598171997070312e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.5177001953125000e-04</min>
    <max>5.1090939331054688e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>52</x>
      <y>423</y>
      <val>1.9854351806640625e+02</val></rng1>
    <rng2>
      <x>1002</x>
      <y>371</y>
      <val>4.4626092529296875e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-1920x1080-16UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.5678405761718750e-02</min>
    <max>5.1093560791015625e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>1475</x>
      <y>136</y>
      <val>4.8363626098632812e+02</val></rng1>
    <rng2>
      <x>1839</x>
      <y>758</y>
      <val>3.5366400146484375e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-1920x1080-16UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-1920x1080-16UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.5177001953125000e-04</min>
    <max>5.1090939331054688e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>279</x>
      <y>769</y>
      <val>3.4301724243164062e+02</val></rng1>
    <rng2>
      <x>1634</x>
      <y>877</y>
      <val>5.3710479736328125e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-1920x1080-16UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-1920x1080-32FC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>4.3983459472656250e-02</min>
    <max>5.1163110351562500e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>3.7222851562500000e+02</val></last>
    <rng1>
      <x>1845</x>
      <y>1042</y>
      <val>2.2369918823242188e+02</val></rng1>
    <rng2>
      <x>521</x>
      <y>637</y>
      <val>3.5962576293945312e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-1920x1080-32FC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-1920x1080-32FC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>4.5776367187500000e-05</min>
    <max>5.1160742187500000e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.0950498962402344e+02</val></last>
    <rng1>
      <x>1101</x>
      <y>792</y>
      <val>2.4058517456054688e+02</val></rng1>
    <rng2>
      <x>542</x>
      <y>18</y>
      <val>1.7222618103027344e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-1920x1080-32FC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC3-to-64F>
  <dst>
    <kind>65536</kind>
    <type>22</type>
    <min>3.6535328578821691e-03</min>
    <max>5.1098482229978544e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>4.0274432344819570e+02</val></last>
    <rng1>
      <x>1356</x>
      <y>785</y>
      <cn>1</cn>
      <val>1.5332638453016213e+02</val></rng1>
    <rng2>
      <x>582</x>
      <y>567</y>
      <val>4.1824604320090941e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC3-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC3-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>22</type>
    <min>4.6715459461665887e-05</min>
    <max>5.1098482229978544e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.3874432344819570e+02</val></last>
    <rng1>
      <x>99</x>
      <y>2</y>
      <val>1.6104488850282004e+02</val></rng1>
    <rng2>
      <x>301</x>
      <y>560</y>
      <val>3.3762187742080721e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC3-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC1-to-16S>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>510.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>127.</val></last>
    <rng1>
      <x>1276</x>
      <y>884</y>
      <val>258.</val></rng1>
    <rng2>
      <x>922</x>
      <y>969</y>
      <val>324.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC1-to-16S>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC1-to-16S-masked>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>510.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>127.</val></last>
    <rng1>
      <x>1135</x>
      <y>748</y>
      <val>78.</val></rng1>
    <rng2>
      <x>1009</x>
      <y>606</y>
      <val>176.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-1920x1080-8UC1-to-16S-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.5678405761718750e-02</min>
    <max>6.5280937500000000e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>274</x>
      <y>137</y>
      <val>4.8061750000000000e+04</val></rng1>
    <rng2>
      <x>803</x>
      <y>517</y>
      <val>3.4081925781250000e+04</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.5177001953125000e-04</min>
    <max>6.5280910156250000e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>908</x>
      <y>932</y>
      <val>2.4522018432617188e+01</val></rng1>
    <rng2>
      <x>905</x>
      <y>813</y>
      <val>1.5875623779296875e+03</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-32FC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>6.8982884095731833e-03</min>
    <max>6.5789486350532912e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.6688455873378778e+04</val></last>
    <rng1>
      <x>1287</x>
      <y>700</y>
      <val>3.1001589563137823e+03</val></rng1>
    <rng2>
      <x>978</x>
      <y>554</y>
      <val>3.9733524502144697e+04</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-32FC1-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-32FC1-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>4.6715459461665887e-05</min>
    <max>6.5789486350532912e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.0950499326013289e+02</val></last>
    <rng1>
      <x>327</x>
      <y>628</y>
      <val>1.8760626234024403e+04</val></rng1>
    <rng2>
      <x>1695</x>
      <y>247</y>
      <val>5.7420468463342146e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-32FC1-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-16S>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>4319.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>127.</val></last>
    <rng1>
      <x>226</x>
      <y>363</y>
      <val>90.</val></rng1>
    <rng2>
      <x>1809</x>
      <y>163</y>
      <val>2937.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-16S>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-16S-masked>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>4319.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>127.</val></last>
    <rng1>
      <x>1734</x>
      <y>642</y>
      <val>2005.</val></rng1>
    <rng2>
      <x>1168</x>
      <y>1047</y>
      <val>217.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-1920x1080-8UC1-to-16S-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-1920x1080-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>3.8070678710937500e-03</min>
    <max>6.5278390625000000e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>4.7106636047363281e+01</val></last>
    <rng1>
      <x>1173</x>
      <y>876</y>
      <val>6.2295244140625000e+03</val></rng1>
    <rng2>
      <x>1308</x>
      <y>545</y>
      <val>1.4853554687500000e+04</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-1920x1080-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>8.3923339843750000e-05</min>
    <max>6.5275683593750000e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>4.7106636047363281e+01</val></last>
    <rng1>
      <x>347</x>
      <y>871</y>
      <val>6.7851306152343750e+02</val></rng1>
    <rng2>
      <x>1396</x>
      <y>271</y>
      <val>2.5471511840820312e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-1920x1080-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-1920x1080-64FC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>9.7666350995951601e-01</min>
    <max>6.5652289890892163e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>3.4290452623596822e+04</val></last>
    <rng1>
      <x>795</x>
      <y>784</y>
      <val>5.1990211540206932e+04</val></rng1>
    <rng2>
      <x>841</x>
      <y>737</y>
      <val>1.6260849042561588e+03</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-1920x1080-64FC1-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-1920x1080-64FC1-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>5.8132230492446979e-05</min>
    <max>6.5614018154407560e+04</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>1.9905779863537782e+02</val></last>
    <rng1>
      <x>809</x>
      <y>343</y>
      <val>4.4349679518203345e+01</val></rng1>
    <rng2>
      <x>996</x>
      <y>703</y>
      <val>1.7560270401979449e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-1920x1080-64FC1-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.4894485473632812e-02</min>
    <max>2.5589521789550781e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.0540687561035156e+02</val></last>
    <rng1>
      <x>865</x>
      <y>1056</y>
      <val>7.1240257263183594e+01</val></rng1>
    <rng2>
      <x>1081</x>
      <y>159</y>
      <val>1.6369575500488281e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.5177001953125000e-04</min>
    <max>2.5599996948242188e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>1606</x>
      <y>451</y>
      <val>1.3844752502441406e+02</val></rng1>
    <rng2>
      <x>1580</x>
      <y>202</y>
      <val>2.2361218261718750e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-32F>
  <dst>
    <kind>65536</kind>
    <type>21</type>
    <min>3.4717558883130550e-03</min>
    <max>2.5593559265136719e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.3500709533691406e+02</val></last>
    <rng1>
      <x>536</x>
      <y>397</y>
      <val>3.6150257110595703e+01</val></rng1>
    <rng2>
      <x>1654</x>
      <y>1010</y>
      <cn>1</cn>
      <val>2.2006250000000000e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>21</type>
    <min>4.5776367187500000e-05</min>
    <max>2.5599996948242188e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.3874432373046875e+02</val></last>
    <rng1>
      <x>1609</x>
      <y>332</y>
      <cn>1</cn>
      <val>2.1920585632324219e+02</val></rng1>
    <rng2>
      <x>710</x>
      <y>967</y>
      <val>6.4685455322265625e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-16UC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>1.4895548515293199e-02</min>
    <max>2.5589522181924249e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.0540687880976679e+02</val></last>
    <rng1>
      <x>1582</x>
      <y>534</y>
      <val>5.0416364664747583e+01</val></rng1>
    <rng2>
      <x>1594</x>
      <y>76</y>
      <val>2.2300651915017718e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-16UC1-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-16UC1-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>2.4907619918224100e-04</min>
    <max>2.5599996070512634e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621776716817558e+02</val></last>
    <rng1>
      <x>833</x>
      <y>244</y>
      <val>1.9532253230697444e+02</val></rng1>
    <rng2>
      <x>1620</x>
      <y>915</y>
      <val>9.8190059601170844e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-16UC1-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-8U>
  <dst>
    <kind>65536</kind>
    <type>16</type>
    <min>0.</min>
    <max>255.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>174.</val></last>
    <rng1>
      <x>1545</x>
      <y>107</y>
      <cn>1</cn>
      <val>123.</val></rng1>
    <rng2>
      <x>1667</x>
      <y>780</y>
      <val>164.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-8U>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-8U-masked>
  <dst>
    <kind>65536</kind>
    <type>16</type>
    <min>0.</min>
    <max>255.</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>175.</val></last>
    <rng1>
      <x>1573</x>
      <y>13</y>
      <cn>2</cn>
      <val>219.</val></rng1>
    <rng2>
      <x>172</x>
      <y>636</y>
      <val>117.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-1920x1080-8UC3-to-8U-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.8386840820312500e-03</min>
    <max>5.1099902343750000e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>2.0681549072265625e+02</val></last>
    <rng1>
      <x>1406</x>
      <y>996</y>
      <val>3.9552757263183594e+01</val></rng1>
    <rng2>
      <x>259</x>
      <y>1377</y>
      <val>2.0175262451171875e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>0.</min>
    <max>5.1098138427734375e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.7281549072265625e+02</val></last>
    <rng1>
      <x>19</x>
      <y>1998</y>
      <val>9.4506088256835938e+01</val></rng1>
    <rng2>
      <x>434</x>
      <y>1552</y>
      <val>3.4723199462890625e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-3840x2160-16UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.8386840820312500e-03</min>
    <max>5.1099902343750000e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>2.0681549072265625e+02</val></last>
    <rng1>
      <x>211</x>
      <y>2043</y>
      <val>3.1493341064453125e+02</val></rng1>
    <rng2>
      <x>2912</x>
      <y>876</y>
      <val>4.0677661132812500e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-3840x2160-16UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-3840x2160-16UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>0.</min>
    <max>5.1098138427734375e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.7281549072265625e+02</val></last>
    <rng1>
      <x>3759</x>
      <y>1860</y>
      <val>2.1051062011718750e+02</val></rng1>
    <rng2>
      <x>3399</x>
      <y>729</y>
      <val>1.6620701599121094e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-3840x2160-16UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-3840x2160-32FC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.9882965087890625e-01</min>
    <max>5.1181869506835938e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.8043107604980469e+02</val></last>
    <rng1>
      <x>581</x>
      <y>1253</y>
      <val>6.5299255371093750e+01</val></rng1>
    <rng2>
      <x>1595</x>
      <y>1835</y>
      <val>2.9168029785156250e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-3840x2160-32FC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-3840x2160-32FC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>5.3405761718750000e-05</min>
    <max>5.1181869506835938e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.0571235656738281e+02</val></last>
    <rng1>
      <x>2661</x>
      <y>804</y>
      <val>5.8808990478515625e+01</val></rng1>
    <rng2>
      <x>744</x>
      <y>1140</y>
      <val>4.2569158935546875e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-3840x2160-32FC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC3-to-64F>
  <dst>
    <kind>65536</kind>
    <type>22</type>
    <min>5.5820199919338620e-03</min>
    <max>5.1099246754099204e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>2.1743826689624518e+02</val></last>
    <rng1>
      <x>1694</x>
      <y>658</y>
      <cn>1</cn>
      <val>2.5995893532114133e+02</val></rng1>
    <rng2>
      <x>669</x>
      <y>1238</y>
      <cn>1</cn>
      <val>2.8698751790316101e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC3-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC3-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>22</type>
    <min>2.1098144458164825e-06</min>
    <max>5.1099246754099204e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.4643826689624518e+02</val></last>
    <rng1>
      <x>1986</x>
      <y>1578</y>
      <val>5.3276578166256400e+01</val></rng1>
    <rng2>
      <x>2522</x>
      <y>1929</y>
      <cn>1</cn>
      <val>1.4340879706623519e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC3-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC1-to-16S>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>510.</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>115.</val></last>
    <rng1>
      <x>3278</x>
      <y>758</y>
      <val>214.</val></rng1>
    <rng2>
      <x>2929</x>
      <y>1640</y>
      <val>386.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC1-to-16S>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC1-to-16S-masked>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>510.</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>81.</val></last>
    <rng1>
      <x>3022</x>
      <y>164</y>
      <val>360.</val></rng1>
    <rng2>
      <x>1054</x>
      <y>896</y>
      <val>1.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulate-3840x2160-8UC1-to-16S-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.8386840820312500e-03</min>
    <max>65281.</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.3288154296875000e+03</val></last>
    <rng1>
      <x>356</x>
      <y>1091</y>
      <val>1.9915884765625000e+04</val></rng1>
    <rng2>
      <x>890</x>
      <y>108</y>
      <val>7.7278747558593750e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>0.</min>
    <max>6.5280980468750000e+04</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.7281549072265625e+02</val></last>
    <rng1>
      <x>2795</x>
      <y>348</y>
      <val>8.7065429687500000e+03</val></rng1>
    <rng2>
      <x>1205</x>
      <y>1566</y>
      <val>1.9816441406250000e+04</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-32FC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>4.7159808274201964e-02</min>
    <max>6.5791571886796053e+04</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>5.6885993970351501e+03</val></last>
    <rng1>
      <x>24</x>
      <y>447</y>
      <val>1.6146102697629001e+04</val></rng1>
    <rng2>
      <x>2308</x>
      <y>207</y>
      <val>9.7829828951840625e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-32FC1-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-32FC1-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>5.4569595462794496e-05</min>
    <max>6.5788129941838473e+04</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.0571235594230021e+02</val></last>
    <rng1>
      <x>1887</x>
      <y>639</y>
      <val>1.5028798106050473e+02</val></rng1>
    <rng2>
      <x>3460</x>
      <y>1179</y>
      <val>4.9226544148720052e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-32FC1-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-8UC1-to-16S>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>4319.</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>153.</val></last>
    <rng1>
      <x>2229</x>
      <y>853</y>
      <val>1528.</val></rng1>
    <rng2>
      <x>3561</x>
      <y>835</y>
      <val>485.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-8UC1-to-16S>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-8UC1-to-16S-masked>
  <dst>
    <kind>65536</kind>
    <type>3</type>
    <min>0.</min>
    <max>4319.</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>81.</val></last>
    <rng1>
      <x>1957</x>
      <y>1137</y>
      <val>109.</val></rng1>
    <rng2>
      <x>1212</x>
      <y>721</y>
      <val>3946.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateSquare-3840x2160-8UC1-to-16S-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-3840x2160-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.7929077148437500e-03</min>
    <max>6.5280753906250000e+04</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>2.9875551757812500e+03</val></last>
    <rng1>
      <x>1256</x>
      <y>1830</y>
      <val>2.0767882812500000e+04</val></rng1>
    <rng2>
      <x>1395</x>
      <y>1216</y>
      <val>9.5524560546875000e+03</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-3840x2160-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-3840x2160-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>0.</min>
    <max>6.5275535156250000e+04</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>2.3355505371093750e+02</val></last>
    <rng1>
      <x>2234</x>
      <y>287</y>
      <val>2.8600140625000000e+04</val></rng1>
    <rng2>
      <x>3360</x>
      <y>561</y>
      <val>3.9500070312500000e+04</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-3840x2160-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-3840x2160-64FC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>5.3263729827870054e-01</min>
    <max>6.5684120184878004e+04</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>8.0653520464968033e+03</val></last>
    <rng1>
      <x>3627</x>
      <y>2075</y>
      <val>1.4013502081240485e+04</val></rng1>
    <rng2>
      <x>608</x>
      <y>2124</y>
      <val>5.7136230827121995e+04</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-3840x2160-64FC1-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateProduct-3840x2160-64FC1-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>1.0699034049821421e-06</min>
    <max>6.5684120184878004e+04</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.6666023595804680e+02</val></last>
    <rng1>
      <x>2370</x>
      <y>1435</y>
      <val>2.1410093079139693e+02</val></rng1>
    <rng2>
      <x>1198</x>
      <y>1825</y>
      <val>4.8886812217508477e+03</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateProduct-3840x2160-64FC1-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.7467498546466231e-03</min>
    <max>2.5594906616210938e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.6587471008300781e+02</val></last>
    <rng1>
      <x>2868</x>
      <y>2010</y>
      <val>1.9885685729980469e+02</val></rng1>
    <rng2>
      <x>1168</x>
      <y>1910</y>
      <val>1.8671604156494141e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC1-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>0.</min>
    <max>2.5599996948242188e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.7281549072265625e+02</val></last>
    <rng1>
      <x>1573</x>
      <y>2026</y>
      <val>1.4870030212402344e+02</val></rng1>
    <rng2>
      <x>2931</x>
      <y>303</y>
      <val>1.3787165832519531e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC1-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC3-to-32F>
  <dst>
    <kind>65536</kind>
    <type>21</type>
    <min>5.3054806776344776e-03</min>
    <max>2.5594284057617188e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.4266635131835938e+02</val></last>
    <rng1>
      <x>618</x>
      <y>271</y>
      <val>1.2603652191162109e+02</val></rng1>
    <rng2>
      <x>3661</x>
      <y>1065</y>
      <val>8.4203979492187500e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC3-to-32F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC3-to-32F-masked>
  <dst>
    <kind>65536</kind>
    <type>21</type>
    <min>0.</min>
    <max>2.5599998474121094e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.4643826293945312e+02</val></last>
    <rng1>
      <x>1832</x>
      <y>1906</y>
      <cn>2</cn>
      <val>1.4688293457031250e+02</val></rng1>
    <rng2>
      <x>2318</x>
      <y>2147</y>
      <cn>1</cn>
      <val>1.5189608764648438e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC3-to-32F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-16UC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>1.7450923107318770e-03</min>
    <max>2.5594908092712927e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.6587472474698052e+02</val></last>
    <rng1>
      <x>2238</x>
      <y>281</y>
      <val>1.8657623948131541e+02</val></rng1>
    <rng2>
      <x>1004</x>
      <y>1273</y>
      <val>5.3936721434983419e+01</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-16UC1-to-64F>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-16UC1-to-64F-masked>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>2.1098144458164825e-06</min>
    <max>2.5599996238165517e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>1.7281549973366373e+02</val></last>
    <rng1>
      <x>2393</x>
      <y>255</y>
      <val>1.7247839193604520e+02</val></rng1>
    <rng2>
      <x>1208</x>
      <y>1848</y>
      <val>2.4141158081520132e+02</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-16UC1-to-64F-masked>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC3-to-8U>
  <dst>
    <kind>65536</kind>
    <type>16</type>
    <min>0.</min>
    <max>255.</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>103.</val></last>
    <rng1>
      <x>147</x>
      <y>90</y>
      <cn>1</cn>
      <val>173.</val></rng1>
    <rng2>
      <x>1163</x>
      <y>926</y>
      <val>137.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC3-to-8U>
 <!-- resumed -->

<AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC3-to-8U-masked>
  <dst>
    <kind>65536</kind>
    <type>16</type>
    <min>0.</min>
    <max>255.</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>105.</val></last>
    <rng1>
      <x>1033</x>
      <y>687</y>
      <cn>2</cn>
      <val>211.</val></rng1>
    <rng2>
      <x>674</x>
      <y>55</y>
      <val>178.</val></rng2></dst></AccumulateMat_Frames--Frames--accumulateWeighted-3840x2160-8UC3-to-8U-masked>
 <!-- resumed -->

<AccumulateMat_SmallCalls--SmallCalls--accumulate-8x8-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.0743370056152344e+01</min>
    <max>4.9015536499023438e+02</max>
    <last>
      <x>7</x>
      <y>7</y>
      <val>2.5017062377929688e+02</val></last>
    <rng1>
      <x>3</x>
      <y>0</y>
      <val>1.5380296325683594e+02</val></rng1>
    <rng2>
      <x>4</x>
      <y>4</y>
      <val>2.8955108642578125e+02</val></rng2></dst></AccumulateMat_SmallCalls--SmallCalls--accumulate-8x8-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_SmallCalls--SmallCalls--accumulate-64x64-32FC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>8.7380981445312500e-01</min>
    <max>5.0716766357421875e+02</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>2.4451208496093750e+02</val></last>
    <rng1>
      <x>55</x>
      <y>12</y>
      <val>2.5149975585937500e+02</val></rng1>
    <rng2>
      <x>14</x>
      <y>7</y>
      <val>1.4370812988281250e+02</val></rng2></dst></AccumulateMat_SmallCalls--SmallCalls--accumulate-64x64-32FC1-to-32F>
 <!-- resumed -->

<AccumulateMat_SmallCalls--SmallCalls--accumulateWeighted-178x100-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.0185852050781250e-01</min>
    <max>2.5527590942382812e+02</max>
    <last>
      <x>177</x>
      <y>99</y>
      <val>9.6321914672851562e+01</val></last>
    <rng1>
      <x>81</x>
      <y>26</y>
      <val>2.3073701477050781e+02</val></rng1>
    <rng2>
      <x>118</x>
      <y>5</y>
      <val>1.9951287841796875e+02</val></rng2></dst></AccumulateMat_SmallCalls--SmallCalls--accumulateWeighted-178x100-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_SmallCalls--SmallCalls--accumulateWeighted-178x100-8UC3-to-32F>
  <dst>
    <kind>65536</kind>
    <type>21</type>
    <min>4.1646727919578552e-01</min>
    <max>2.5581521606445312e+02</max>
    <last>
      <x>177</x>
      <y>99</y>
      <val>1.5540747070312500e+02</val></last>
    <rng1>
      <x>146</x>
      <y>7</y>
      <cn>1</cn>
      <val>2.7083444595336914e+01</val></rng1>
    <rng2>
      <x>54</x>
      <y>96</y>
      <val>8.1911529541015625e+01</val></rng2></dst></AccumulateMat_SmallCalls--SmallCalls--accumulateWeighted-178x100-8UC3-to-32F>
 <!-- resumed -->

<AccumulateMat_SmallCalls--SmallCalls--accumulateWeighted-500x375-8UC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>1.6688184254089436e-01</min>
    <max>2.5585976836040717e+02</max>
    <last>
      <x>499</x>
      <y>374</y>
      <val>2.1105468828754289e+02</val></last>
    <rng1>
      <x>10</x>
      <y>13</y>
      <val>1.1892425040529254e+02</val></rng1>
    <rng2>
      <x>174</x>
      <y>302</y>
      <val>6.4799876885910976e+01</val></rng2></dst></AccumulateMat_SmallCalls--SmallCalls--accumulateWeighted-500x375-8UC1-to-64F>
 <!-- resumed -->

<AccumulateMat_SmallCalls--SmallCalls--accumulateWeighted-500x375-8UC3-to-64F>
  <dst>
    <kind>65536</kind>
    <type>22</type>
    <min>5.6483791065445384e-02</min>
    <max>2.5581258978385210e+02</max>
    <last>
      <x>499</x>
      <y>374</y>
      <val>7.6758554682252367e+01</val></last>
    <rng1>
      <x>341</x>
      <y>241</y>
      <cn>1</cn>
      <val>8.0956945871651996e+01</val></rng1>
    <rng2>
      <x>319</x>
      <y>246</y>
      <val>1.5916596469142803e+02</val></rng2></dst></AccumulateMat_SmallCalls--SmallCalls--accumulateWeighted-500x375-8UC3-to-64F>
 <!-- resumed -->

<AccumulateMat_OnceAFrame--OnceAFrame--accumulate-8x8-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.0743370056152344e+01</min>
    <max>4.9015536499023438e+02</max>
    <last>
      <x>7</x>
      <y>7</y>
      <val>2.5017062377929688e+02</val></last>
    <rng1>
      <x>7</x>
      <y>1</y>
      <val>3.6201376342773438e+02</val></rng1>
    <rng2>
      <x>6</x>
      <y>0</y>
      <val>3.6051116943359375e+02</val></rng2></dst></AccumulateMat_OnceAFrame--OnceAFrame--accumulate-8x8-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_OnceAFrame--OnceAFrame--accumulate-64x64-32FC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>8.7380981445312500e-01</min>
    <max>5.0716766357421875e+02</max>
    <last>
      <x>63</x>
      <y>63</y>
      <val>2.4451208496093750e+02</val></last>
    <rng1>
      <x>32</x>
      <y>10</y>
      <val>5.1478553771972656e+01</val></rng1>
    <rng2>
      <x>48</x>
      <y>31</y>
      <val>1.3573063659667969e+02</val></rng2></dst></AccumulateMat_OnceAFrame--OnceAFrame--accumulate-64x64-32FC1-to-32F>
 <!-- resumed -->

<AccumulateMat_OnceAFrame--OnceAFrame--accumulateWeighted-178x100-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.0185852050781250e-01</min>
    <max>2.5527590942382812e+02</max>
    <last>
      <x>177</x>
      <y>99</y>
      <val>9.6321914672851562e+01</val></last>
    <rng1>
      <x>47</x>
      <y>72</y>
      <val>1.8947483825683594e+02</val></rng1>
    <rng2>
      <x>78</x>
      <y>11</y>
      <val>5.9285278320312500e+01</val></rng2></dst></AccumulateMat_OnceAFrame--OnceAFrame--accumulateWeighted-178x100-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_OnceAFrame--OnceAFrame--accumulateWeighted-178x100-8UC3-to-32F>
  <dst>
    <kind>65536</kind>
    <type>21</type>
    <min>4.1646727919578552e-01</min>
    <max>2.5581521606445312e+02</max>
    <last>
      <x>177</x>
      <y>99</y>
      <val>1.5540747070312500e+02</val></last>
    <rng1>
      <x>112</x>
      <y>54</y>
      <val>1.8391555786132812e+01</val></rng1>
    <rng2>
      <x>65</x>
      <y>55</y>
      <cn>1</cn>
      <val>1.4521144104003906e+02</val></rng2></dst></AccumulateMat_OnceAFrame--OnceAFrame--accumulateWeighted-178x100-8UC3-to-32F>
 <!-- resumed -->

<AccumulateMat_OnceAFrame--OnceAFrame--accumulateWeighted-500x375-8UC1-to-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>1.6688184254089436e-01</min>
    <max>2.5585976836040717e+02</max>
    <last>
      <x>499</x>
      <y>374</y>
      <val>2.1105468828754289e+02</val></last>
    <rng1>
      <x>250</x>
      <y>110</y>
      <val>6.5131178891437230e+01</val></rng1>
    <rng2>
      <x>12</x>
      <y>358</y>
      <val>2.4490430504737884e+02</val></rng2></dst></AccumulateMat_OnceAFrame--OnceAFrame--accumulateWeighted-500x375-8UC1-to-64F>
 <!-- resumed -->

<AccumulateMat_OnceAFrame--OnceAFrame--accumulateWeighted-500x375-8UC3-to-64F>
  <dst>
    <kind>65536</kind>
    <type>22</type>
    <min>5.6483791065445384e-02</min>
    <max>2.5581258978385210e+02</max>
    <last>
      <x>499</x>
      <y>374</y>
      <val>7.6758554682252367e+01</val></last>
    <rng1>
      <x>81</x>
      <y>337</y>
      <cn>1</cn>
      <val>1.7497107247621523e+02</val></rng1>
    <rng2>
      <x>161</x>
      <y>52</y>
      <val>8.2335353504590117e+01</val></rng2></dst></AccumulateMat_OnceAFrame--OnceAFrame--accumulateWeighted-500x375-8UC3-to-64F>
 <!-- resumed -->

<AccumulateMat_OnceAFrame--OnceAFrame--accumulate-640x480-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.5569152832031250e-01</min>
    <max>5.1099673461914062e+02</max>
    <last>
      <x>639</x>
      <y>479</y>
      <val>1.7606478881835938e+02</val></last>
    <rng1>
      <x>109</x>
      <y>310</y>
      <val>1.2880548095703125e+02</val></rng1>
    <rng2>
      <x>50</x>
      <y>397</y>
      <val>3.0178244018554688e+02</val></rng2></dst></AccumulateMat_OnceAFrame--OnceAFrame--accumulate-640x480-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_OnceAFrame--OnceAFrame--accumulate-1280x720-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>8.3221435546875000e-02</min>
    <max>5.1089566040039062e+02</max>
    <last>
      <x>1279</x>
      <y>719</y>
      <val>2.1523762512207031e+02</val></last>
    <rng1>
      <x>526</x>
      <y>585</y>
      <val>1.8354512023925781e+02</val></rng1>
    <rng2>
      <x>402</x>
      <y>488</y>
      <val>4.0465792846679688e+02</val></rng2></dst></AccumulateMat_OnceAFrame--OnceAFrame--accumulate-1280x720-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_OnceAFrame--OnceAFrame--accumulate-1920x1080-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.5678405761718750e-02</min>
    <max>5.1093560791015625e+02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>2.1621777343750000e+02</val></last>
    <rng1>
      <x>1828</x>
      <y>425</y>
      <val>2.9708084106445312e+02</val></rng1>
    <rng2>
      <x>420</x>
      <y>530</y>
      <val>1.0533703613281250e+02</val></rng2></dst></AccumulateMat_OnceAFrame--OnceAFrame--accumulate-1920x1080-8UC1-to-32F>
 <!-- resumed -->

<AccumulateMat_OnceAFrame--OnceAFrame--accumulate-3840x2160-8UC1-to-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.8386840820312500e-03</min>
    <max>5.1099902343750000e+02</max>
    <last>
      <x>3839</x>
      <y>2159</y>
      <val>2.0681549072265625e+02</val></last>
    <rng1>
      <x>2166</x>
      <y>1378</y>
      <val>2.5369120788574219e+02</val></rng1>
    <rng2>
      <x>2171</x>
      <y>1202</y>
      <val>4.0892059326171875e+01</val></rng2></dst></AccumulateMat_OnceAFrame--OnceAFrame--accumulate-3840x2160-8UC1-to-32F>
 <!-- resumed -->

<MinMaxMat_Overview--Overview--minMaxLoc-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_Overview--Overview--minMaxLoc-1920x1080-8U>
 <!-- resumed -->

<MinMaxMat_Overview--Overview--minMaxLoc-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 1898. 858. 0. 1302. 1050. 0.</data></val></found></MinMaxMat_Overview--Overview--minMaxLoc-1920x1080-32F>
 <!-- resumed -->

<MinMaxMat_Overview--Overview--minMaxLocAll-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 7826183. 4413087. 8125. 7708776. 4324862. 8010.</data></val></found></MinMaxMat_Overview--Overview--minMaxLocAll-1920x1080-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-8U-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 145. 2. 0. 392. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-8U-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-8S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -127. 126. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-8S>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-8S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -127. 126. 145. 2. 0. 392. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-8S-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-16U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 65534. 585. 38. 0. 420. 108. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-16U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-16U-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 65534. 585. 38. 0. 420. 108. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-16U-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-16S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -32767. 32766. 585. 38. 0. 420. 108. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-16S>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-16S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -32767. 32766. 585. 38. 0. 420. 108. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-16S-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-32S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999994444. 999998939. 473. 348. 0. 49. 17. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-32S>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-32S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999985827. 999990057. 11. 29. 0. 630. 262. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-32S-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999992192. 999954944. 322. 111. 0. 601. 98. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-32F-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999992192. 999954944. 322. 111. 0. 601. 98. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-32F-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-64F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -9.9999218090855551e+08 9.9995495917941916e+08 322. 111. 0. 601.
        98. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-64F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-640x480-64F-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -9.9999218090855551e+08 9.9995495917941916e+08 322. 111. 0. 601.
        98. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-640x480-64F-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--values-640x480-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 0. 0. 0. 0. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--values-640x480-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--values-640x480-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999992192. 999954944. 0. 0. 0. 0. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--values-640x480-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxIdx-640x480-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxIdx-640x480-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxIdx-640x480-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999992192. 999954944. 322. 111. 0. 601. 98. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxIdx-640x480-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLocAll-640x480-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 359677. 268353. 1157. 374777. 277113. 1167.</data></val></found></MinMaxMat_Frames--Frames--minMaxLocAll-640x480-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLocAll-640x480-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999992192. 999954944. 322. 111. 1. 601. 98. 1.</data></val></found></MinMaxMat_Frames--Frames--minMaxLocAll-640x480-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-8U-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 1425. 0. 0. 392. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-8U-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-8S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -127. 126. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-8S>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-8S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -127. 126. 1425. 0. 0. 392. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-8S-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-16U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 65534. 1865. 12. 0. 420. 36. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-16U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-16U-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 65534. 1865. 12. 0. 420. 36. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-16U-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-16S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -32767. 32766. 1865. 12. 0. 420. 36. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-16S>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-16S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -32767. 32766. 1865. 12. 0. 420. 36. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-16S-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-32S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999997306. 999999672. 1127. 750. 0. 1834. 514. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-32S>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-32S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999997306. 999999672. 1127. 750. 0. 1834. 514. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-32S-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 1898. 858. 0. 1302. 1050. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-32F-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999998016. 999999424. 1668. 391. 0. 1302. 1050. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-32F-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-64F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -9.9999939354180646e+08 9.9999940352983713e+08 1898. 858. 0.
        1302. 1050. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-64F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-64F-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -9.9999805409219384e+08 9.9999940352983713e+08 1668. 391. 0.
        1302. 1050. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-1920x1080-64F-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--values-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 0. 0. 0. 0. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--values-1920x1080-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--values-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 0. 0. 0. 0. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--values-1920x1080-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxIdx-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxIdx-1920x1080-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxIdx-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 1898. 858. 0. 1302. 1050. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxIdx-1920x1080-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLocAll-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 7826183. 4413087. 8125. 7708776. 4324862. 8010.</data></val></found></MinMaxMat_Frames--Frames--minMaxLocAll-1920x1080-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLocAll-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 1898. 858. 1. 1302. 1050. 1.</data></val></found></MinMaxMat_Frames--Frames--minMaxLocAll-1920x1080-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-8U-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 1425. 0. 0. 392. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-8U-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-8S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -127. 126. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-8S>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-8S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -127. 126. 1425. 0. 0. 392. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-8S-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-16U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 65534. 1865. 6. 0. 420. 18. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-16U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-16U-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 65534. 1865. 6. 0. 420. 18. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-16U-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-16S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -32767. 32766. 1865. 6. 0. 420. 18. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-16S>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-16S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -32767. 32766. 1865. 6. 0. 420. 18. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-16S-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-32S>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999954. 999999856. 1395. 600. 0. 2651. 939. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-32S>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-32S-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999884. 999999856. 1353. 2046. 0. 2651. 939. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-32S-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999936. 999999744. 2186. 2143. 0. 1734. 1854. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-32F-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999936. 999999680. 2186. 2143. 0. 830. 564. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-32F-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-64F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -9.9999993423740149e+08 9.9999976041300571e+08 2186. 2143. 0.
        1734. 1854. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-64F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-64F-masked>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -9.9999993423740149e+08 9.9999970610668087e+08 2186. 2143. 0.
        875. 1961. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxLoc-3840x2160-64F-masked>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--values-3840x2160-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 0. 0. 0. 0. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--values-3840x2160-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--values-3840x2160-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999936. 999999744. 0. 0. 0. 0. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--values-3840x2160-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxIdx-3840x2160-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxIdx-3840x2160-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxIdx-3840x2160-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999936. 999999744. 2186. 2143. 0. 1734. 1854. 0.</data></val></found></MinMaxMat_Frames--Frames--minMaxIdx-3840x2160-32F>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLocAll-3840x2160-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 62341414. 35147504. 32565. 62249465. 35175182. 32482.</data></val></found></MinMaxMat_Frames--Frames--minMaxLocAll-3840x2160-8U>
 <!-- resumed -->

<MinMaxMat_Frames--Frames--minMaxLocAll-3840x2160-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999936. 999999744. 2186. 2143. 1. 1734. 1854. 1.</data></val></found></MinMaxMat_Frames--Frames--minMaxLocAll-3840x2160-32F>
 <!-- resumed -->

<MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-3x3-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        55. 231. 0. 0. 0. 1. 0. 0.</data></val></found></MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-3x3-8U>
 <!-- resumed -->

<MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-3x3-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -799940928. 281772064. 0. 2. 0. 0. 0. 0.</data></val></found></MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-3x3-32F>
 <!-- resumed -->

<MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-80x1-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        13. 254. 39. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-80x1-8U>
 <!-- resumed -->

<MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-80x1-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -964108864. 986967360. 16. 0. 0. 13. 0. 0.</data></val></found></MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-80x1-32F>
 <!-- resumed -->

<MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-1000x1-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-1000x1-8U>
 <!-- resumed -->

<MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-1000x1-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999581120. 998445184. 540. 0. 0. 177. 0. 0.</data></val></found></MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-1000x1-32F>
 <!-- resumed -->

<MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-64x64-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 38. 1. 0. 53. 0. 0.</data></val></found></MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-64x64-8U>
 <!-- resumed -->

<MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-64x64-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999732864. 999324928. 19. 36. 0. 13. 53. 0.</data></val></found></MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-64x64-32F>
 <!-- resumed -->

<MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-320x240-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-320x240-8U>
 <!-- resumed -->

<MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-320x240-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999992192. 999954944. 2. 223. 0. 281. 197. 0.</data></val></found></MinMaxMat_SmallCalls--SmallCalls--minMaxLoc-320x240-32F>
 <!-- resumed -->

<MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-80x1-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        13. 254. 39. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-80x1-8U>
 <!-- resumed -->

<MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-80x1-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -964108864. 986967360. 16. 0. 0. 13. 0. 0.</data></val></found></MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-80x1-32F>
 <!-- resumed -->

<MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-640x480-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-640x480-8U>
 <!-- resumed -->

<MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-640x480-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999992192. 999954944. 322. 111. 0. 601. 98. 0.</data></val></found></MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-640x480-32F>
 <!-- resumed -->

<MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-1920x1080-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-1920x1080-8U>
 <!-- resumed -->

<MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-1920x1080-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999424. 999999424. 1898. 858. 0. 1302. 1050. 0.</data></val></found></MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-1920x1080-32F>
 <!-- resumed -->

<MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-3840x2160-8U>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        1. 254. 102. 0. 0. 53. 0. 0.</data></val></found></MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-3840x2160-8U>
 <!-- resumed -->

<MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-3840x2160-32F>
  <found>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>d</dt>
      <data>
        -999999936. 999999744. 2186. 2143. 0. 1734. 1854. 0.</data></val></found></MinMaxMat_OnceAFrame--OnceAFrame--minMaxLoc-3840x2160-32F>
 <!-- resumed -->

<OCL_ExpUMat_Overview--Overview--softmax-8400-rows-of-80-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>2.1746343614736929e-10</min>
    <max>6.6582638025283813e-01</max>
    <last>
      <x>79</x>
      <y>8399</y>
      <val>2.0688721269834787e-04</val></last>
    <rng1>
      <x>60</x>
      <y>3066</y>
      <val>6.2611661633127369e-08</val></rng1>
    <rng2>
      <x>5</x>
      <y>2951</y>
      <val>3.3160195016534999e-05</val></rng2></dst></OCL_ExpUMat_Overview--Overview--softmax-8400-rows-of-80-32F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--softmax-1080-rows-of-1920-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>1.7837493634931256e-11</min>
    <max>1.3079999014735222e-02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>7.7504455475718714e-06</val></last>
    <rng1>
      <x>1895</x>
      <y>238</y>
      <val>7.7965923992451280e-05</val></rng1>
    <rng2>
      <x>1140</x>
      <y>545</y>
      <val>8.3881802856922150e-03</val></rng2></dst></OCL_ExpUMat_Functions--Functions--softmax-1080-rows-of-1920-32F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--logSoftmax-1080-rows-of-1920-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>-2.4749717712402344e+01</min>
    <max>-4.3366708755493164e+00</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>-1.1767760276794434e+01</val></last>
    <rng1>
      <x>867</x>
      <y>498</y>
      <val>-1.6229761123657227e+01</val></rng1>
    <rng2>
      <x>925</x>
      <y>401</y>
      <val>-9.3899593353271484e+00</val></rng2></dst></OCL_ExpUMat_Functions--Functions--logSoftmax-1080-rows-of-1920-32F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--logSumExp-1080-rows-of-1920-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>1.4311145782470703e+01</min>
    <max>1.4762627601623535e+01</max>
    <last>
      <x>0</x>
      <y>1079</y>
      <val>1.4480537414550781e+01</val></last>
    <rng1>
      <x>0</x>
      <y>264</y>
      <val>1.4527943611145020e+01</val></rng1>
    <rng2>
      <x>0</x>
      <y>472</y>
      <val>1.4592958450317383e+01</val></rng2></dst></OCL_ExpUMat_Functions--Functions--logSumExp-1080-rows-of-1920-32F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--sigmoid-1080-rows-of-1920-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>4.5398130168905482e-05</min>
    <max>9.9995458126068115e-01</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>9.3777632713317871e-01</val></last>
    <rng1>
      <x>963</x>
      <y>692</y>
      <val>2.7469312772154808e-02</val></rng1>
    <rng2>
      <x>727</x>
      <y>161</y>
      <val>9.9915015697479248e-01</val></rng2></dst></OCL_ExpUMat_Functions--Functions--sigmoid-1080-rows-of-1920-32F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--scaleExp-1080-rows-of-1920-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>3.2472746713807510e-11</min>
    <max>1.5754466876387596e-02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>1.0779665899462998e-05</val></last>
    <rng1>
      <x>904</x>
      <y>964</y>
      <val>5.2082574364398226e-11</val></rng1>
    <rng2>
      <x>479</x>
      <y>606</y>
      <val>4.6775967348366976e-05</val></rng2></dst></OCL_ExpUMat_Functions--Functions--scaleExp-1080-rows-of-1920-32F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--sumExp-1080-rows-of-1920-32F>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>2</cols>
      <dt>d</dt>
      <data>
        5.3012930712042261e-01 32.</data></val></dst></OCL_ExpUMat_Functions--Functions--sumExp-1080-rows-of-1920-32F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--softmax-1080-rows-of-1920-64F>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>1.7837488134179378e-11</min>
    <max>1.3079997411136255e-02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>7.7504458824208870e-06</val></last>
    <rng1>
      <x>336</x>
      <y>1024</y>
      <val>4.4573362187732037e-03</val></rng1>
    <rng2>
      <x>978</x>
      <y>635</y>
      <val>5.9138927290656948e-10</val></rng2></dst></OCL_ExpUMat_Functions--Functions--softmax-1080-rows-of-1920-64F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--logSoftmax-1080-rows-of-1920-64F>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>-2.4749718798343512e+01</min>
    <max>-4.3366711308784671e+00</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>-1.1767760183038391e+01</val></last>
    <rng1>
      <x>1228</x>
      <y>820</y>
      <val>-1.1703162649687034e+01</val></rng1>
    <rng2>
      <x>762</x>
      <y>491</y>
      <val>-1.3401944482301769e+01</val></rng2></dst></OCL_ExpUMat_Functions--Functions--logSoftmax-1080-rows-of-1920-64F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--logSumExp-1080-rows-of-1920-64F>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>1.4311146101619597e+01</min>
    <max>1.4762627932596835e+01</max>
    <last>
      <x>0</x>
      <y>1079</y>
      <val>1.4480536996873571e+01</val></last>
    <rng1>
      <x>0</x>
      <y>1050</y>
      <val>1.4655649493576441e+01</val></rng1>
    <rng2>
      <x>0</x>
      <y>562</y>
      <val>1.4565944238440764e+01</val></rng2></dst></OCL_ExpUMat_Functions--Functions--logSumExp-1080-rows-of-1920-64F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--sigmoid-1080-rows-of-1920-64F>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>4.5398144009864676e-05</min>
    <max>9.9995460186052432e-01</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>9.3777637793027202e-01</val></last>
    <rng1>
      <x>1580</x>
      <y>397</y>
      <val>9.9962127157918601e-01</val></rng1>
    <rng2>
      <x>564</x>
      <y>251</y>
      <val>2.1141564015438014e-02</val></rng2></dst></OCL_ExpUMat_Functions--Functions--sigmoid-1080-rows-of-1920-64F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--scaleExp-1080-rows-of-1920-64F>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <min>3.2472757168946497e-11</min>
    <max>1.5754462061335184e-02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>1.0779667147498937e-05</val></last>
    <rng1>
      <x>1265</x>
      <y>670</y>
      <val>8.1291669230889003e-09</val></rng1>
    <rng2>
      <x>316</x>
      <y>232</y>
      <val>3.6183647586223160e-05</val></rng2></dst></OCL_ExpUMat_Functions--Functions--scaleExp-1080-rows-of-1920-64F>
 <!-- resumed -->

<OCL_ExpUMat_Functions--Functions--sumExp-1080-rows-of-1920-64F>
  <dst>
    <kind>655360</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>2</cols>
      <dt>d</dt>
      <data>
        5.3012937513901659e-01 32.</data></val></dst></OCL_ExpUMat_Functions--Functions--sumExp-1080-rows-of-1920-64F>
 <!-- resumed -->

<OCL_ExpUMat_Axes--Axes--softmax-307200-rows-of-2-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>2.2264481369660416e-09</min>
    <max>1.</max>
    <last>
      <x>1</x>
      <y>307199</y>
      <val>2.4584215907452744e-07</val></last>
    <rng1>
      <x>1</x>
      <y>247579</y>
      <val>9.9812918901443481e-01</val></rng1>
    <rng2>
      <x>1</x>
      <y>11844</y>
      <val>1.7803110182285309e-01</val></rng2></dst></OCL_ExpUMat_Axes--Axes--softmax-307200-rows-of-2-32F>
 <!-- resumed -->

<OCL_ExpUMat_Axes--Axes--softmax-8400-columns-of-80-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>2.2226726015261988e-10</min>
    <max>7.2482579946517944e-01</max>
    <last>
      <x>8399</x>
      <y>79</y>
      <val>3.0133163090795279e-04</val></last>
    <rng1>
      <x>6303</x>
      <y>4</y>
      <val>1.2232378870248795e-01</val></rng1>
    <rng2>
      <x>2676</x>
      <y>46</y>
      <val>3.9421084174762200e-09</val></rng2></dst></OCL_ExpUMat_Axes--Axes--softmax-8400-columns-of-80-32F>
 <!-- resumed -->

<OCL_ExpUMat_Axes--Axes--softmax-1080-columns-of-1920-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>1.7727215528839935e-11</min>
    <max>1.3239348307251930e-02</max>
    <last>
      <x>1079</x>
      <y>1919</y>
      <val>6.9791649366379716e-06</val></last>
    <rng1>
      <x>167</x>
      <y>523</y>
      <val>3.3856451045721769e-03</val></rng1>
    <rng2>
      <x>70</x>
      <y>1209</y>
      <val>1.4073080478738120e-07</val></rng2></dst></OCL_ExpUMat_Axes--Axes--softmax-1080-columns-of-1920-32F>
 <!-- resumed -->

<OCL_ExpUMat_Axes--Axes--softmax-1-rows-of-2073600-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>1.9939579094839857e-14</min>
    <max>9.6738795036799274e-06</max>
    <last>
      <x>2073599</x>
      <y>0</y>
      <val>6.6191501169043931e-09</val></last>
    <rng1>
      <x>653716</x>
      <y>0</y>
      <val>2.6455043711237636e-10</val></rng1>
    <rng2>
      <x>1411316</x>
      <y>0</y>
      <val>1.2097142948822026e-13</val></rng2></dst></OCL_ExpUMat_Axes--Axes--softmax-1-rows-of-2073600-32F>
 <!-- resumed -->

<OCL_ExpUMat_Huge--Huge--softmax-8192-rows-of-16384-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>2.3025921447317188e-12</min>
    <max>1.3355280971154571e-03</max>
    <last>
      <x>16383</x>
      <y>8191</y>
      <val>1.7578841652721167e-04</val></last>
    <rng1>
      <x>9320</x>
      <y>4348</y>
      <val>3.1425890535674572e-12</val></rng1>
    <rng2>
      <x>11644</x>
      <y>2074</y>
      <val>3.5902936360798776e-05</val></rng2></dst></OCL_ExpUMat_Huge--Huge--softmax-8192-rows-of-16384-32F>
 <!-- resumed -->

<OCL_ExpUMat_Huge--Huge--softmax-1-rows-of-134217728-32F>
  <dst>
    <kind>655360</kind>
    <type>5</type>
    <min>3.0717464543719990e-16</min>
    <max>1.4903044132097421e-07</max>
    <last>
      <x>134217727</x>
      <y>0</y>
      <val>2.0328352334786359e-08</val></last>
    <rng1>
      <x>77614146</x>
      <y>0</y>
      <val>3.2814776354636761e-16</val></rng1>
    <rng2>
      <x>64177315</x>
      <y>0</y>
      <val>1.0701618757824605e-10</val></rng2></dst></OCL_ExpUMat_Huge--Huge--softmax-1-rows-of-134217728-32F>
 <!-- resumed -->

<ExpMat_Overview--Overview--softmax-8400-rows-of-80-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.1746342226958149e-10</min>
    <max>6.6582638025283813e-01</max>
    <last>
      <x>79</x>
      <y>8399</y>
      <val>2.0688721269834787e-04</val></last>
    <rng1>
      <x>29</x>
      <y>8368</y>
      <val>8.6965354739731993e-07</val></rng1>
    <rng2>
      <x>2</x>
      <y>354</y>
      <val>1.0206568054854870e-02</val></rng2></dst></ExpMat_Overview--Overview--softmax-8400-rows-of-80-32F>
 <!-- resumed -->

<ExpMat_Overview--Overview--softmax-8400-columns-of-80-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.2226726015261988e-10</min>
    <max>7.2482579946517944e-01</max>
    <last>
      <x>8399</x>
      <y>79</y>
      <val>3.0133163090795279e-04</val></last>
    <rng1>
      <x>3990</x>
      <y>31</y>
      <val>2.5509112600019535e-09</val></rng1>
    <rng2>
      <x>7210</x>
      <y>38</y>
      <val>1.2131976109230891e-04</val></rng2></dst></ExpMat_Overview--Overview--softmax-8400-columns-of-80-32F>
 <!-- resumed -->

<ExpMat_Overview--Overview--softmax-1080-rows-of-1920-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.7837493634931256e-11</min>
    <max>1.3079999014735222e-02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>7.7504455475718714e-06</val></last>
    <rng1>
      <x>976</x>
      <y>830</y>
      <val>1.3047541358446324e-07</val></rng1>
    <rng2>
      <x>1320</x>
      <y>340</y>
      <val>2.1760437896034546e-10</val></rng2></dst></ExpMat_Overview--Overview--softmax-1080-rows-of-1920-32F>
 <!-- resumed -->

<ExpMat_Overview--Overview--softmax-1-rows-of-2073600-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.9939579094839857e-14</min>
    <max>9.6738795036799274e-06</max>
    <last>
      <x>2073599</x>
      <y>0</y>
      <val>6.6191501169043931e-09</val></last>
    <rng1>
      <x>82281</x>
      <y>0</y>
      <val>2.6781526689802042e-14</val></rng1>
    <rng2>
      <x>888844</x>
      <y>0</y>
      <val>3.4205136500986555e-08</val></rng2></dst></ExpMat_Overview--Overview--softmax-1-rows-of-2073600-32F>
 <!-- resumed -->

<ExpMat_Overview--Overview--softmax-1-rows-of-67108864-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>6.1442367095508057e-16</min>
    <max>2.9809669399583072e-07</max>
    <last>
      <x>67108863</x>
      <y>0</y>
      <val>1.4981468154928734e-07</val></last>
    <rng1>
      <x>49045107</x>
      <y>0</y>
      <val>3.1351382942653924e-14</val></rng1>
    <rng2>
      <x>63747241</x>
      <y>0</y>
      <val>2.3598545433576885e-15</val></rng2></dst></ExpMat_Overview--Overview--softmax-1-rows-of-67108864-32F>
 <!-- resumed -->

<ExpMat_Functions--Functions--softmax-1080-rows-of-1920-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.7837493634931256e-11</min>
    <max>1.3079999014735222e-02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>7.7504455475718714e-06</val></last>
    <rng1>
      <x>41</x>
      <y>637</y>
      <val>9.5796946764092894e-11</val></rng1>
    <rng2>
      <x>102</x>
      <y>799</y>
      <val>1.2627513115148759e-06</val></rng2></dst></ExpMat_Functions--Functions--softmax-1080-rows-of-1920-32F>
 <!-- resumed -->

<ExpMat_Functions--Functions--logSoftmax-1080-rows-of-1920-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>-2.4749717712402344e+01</min>
    <max>-4.3366708755493164e+00</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>-1.1767760276794434e+01</val></last>
    <rng1>
      <x>992</x>
      <y>790</y>
      <val>-9.5983600616455078e+00</val></rng1>
    <rng2>
      <x>482</x>
      <y>456</y>
      <val>-6.4158215522766113e+00</val></rng2></dst></ExpMat_Functions--Functions--logSoftmax-1080-rows-of-1920-32F>
 <!-- resumed -->

<ExpMat_Functions--Functions--logSumExp-1080-rows-of-1920-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.4311145782470703e+01</min>
    <max>1.4762627601623535e+01</max>
    <last>
      <x>0</x>
      <y>1079</y>
      <val>1.4480537414550781e+01</val></last>
    <rng1>
      <x>0</x>
      <y>73</y>
      <val>1.4550118446350098e+01</val></rng1>
    <rng2>
      <x>0</x>
      <y>523</y>
      <val>1.4541328430175781e+01</val></rng2></dst></ExpMat_Functions--Functions--logSumExp-1080-rows-of-1920-32F>
 <!-- resumed -->

<ExpMat_Functions--Functions--sigmoid-1080-rows-of-1920-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>4.5398130168905482e-05</min>
    <max>9.9995458126068115e-01</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>9.3777632713317871e-01</val></last>
    <rng1>
      <x>1029</x>
      <y>11</y>
      <val>4.6882942318916321e-02</val></rng1>
    <rng2>
      <x>1608</x>
      <y>415</y>
      <val>9.1836863756179810e-01</val></rng2></dst></ExpMat_Functions--Functions--sigmoid-1080-rows-of-1920-32F>
 <!-- resumed -->

<ExpMat_Functions--Functions--scaleExp-1080-rows-of-1920-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>3.2472746713807510e-11</min>
    <max>1.5754466876387596e-02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>1.0779665899462998e-05</val></last>
    <rng1>
      <x>606</x>
      <y>438</y>
      <val>1.1717536253854632e-03</val></rng1>
    <rng2>
      <x>79</x>
      <y>1052</y>
      <val>3.4350505302427337e-06</val></rng2></dst></ExpMat_Functions--Functions--scaleExp-1080-rows-of-1920-32F>
 <!-- resumed -->

<ExpMat_Functions--Functions--sumExp-1080-rows-of-1920-32F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>2</cols>
      <dt>d</dt>
      <data>
        5.3012930712042261e-01 32.</data></val></dst></ExpMat_Functions--Functions--sumExp-1080-rows-of-1920-32F>
 <!-- resumed -->

<ExpMat_Functions--Functions--softmax-1080-rows-of-1920-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>1.7837488134179378e-11</min>
    <max>1.3079997411136255e-02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>7.7504458824208870e-06</val></last>
    <rng1>
      <x>402</x>
      <y>343</y>
      <val>2.7850269488186897e-08</val></rng1>
    <rng2>
      <x>1859</x>
      <y>889</y>
      <val>1.8646848306300829e-05</val></rng2></dst></ExpMat_Functions--Functions--softmax-1080-rows-of-1920-64F>
 <!-- resumed -->

<ExpMat_Functions--Functions--logSoftmax-1080-rows-of-1920-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>-2.4749718798343512e+01</min>
    <max>-4.3366711308784671e+00</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>-1.1767760183038391e+01</val></last>
    <rng1>
      <x>1353</x>
      <y>496</y>
      <val>-1.5926661999523425e+01</val></rng1>
    <rng2>
      <x>319</x>
      <y>546</y>
      <val>-1.9982614966284487e+01</val></rng2></dst></ExpMat_Functions--Functions--logSoftmax-1080-rows-of-1920-64F>
 <!-- resumed -->

<ExpMat_Functions--Functions--logSumExp-1080-rows-of-1920-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>1.4311146101619597e+01</min>
    <max>1.4762627932596835e+01</max>
    <last>
      <x>0</x>
      <y>1079</y>
      <val>1.4480536996873571e+01</val></last>
    <rng1>
      <x>0</x>
      <y>395</y>
      <val>1.4481800833719701e+01</val></rng1>
    <rng2>
      <x>0</x>
      <y>613</y>
      <val>1.4578018109154069e+01</val></rng2></dst></ExpMat_Functions--Functions--logSumExp-1080-rows-of-1920-64F>
 <!-- resumed -->

<ExpMat_Functions--Functions--sigmoid-1080-rows-of-1920-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>4.5398144009864676e-05</min>
    <max>9.9995460186052432e-01</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>9.3777637793027202e-01</val></last>
    <rng1>
      <x>1646</x>
      <y>332</y>
      <val>1.2578969664200921e-03</val></rng1>
    <rng2>
      <x>1702</x>
      <y>504</y>
      <val>1.6033696697533054e-01</val></rng2></dst></ExpMat_Functions--Functions--sigmoid-1080-rows-of-1920-64F>
 <!-- resumed -->

<ExpMat_Functions--Functions--scaleExp-1080-rows-of-1920-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <min>3.2472757168946497e-11</min>
    <max>1.5754462061335184e-02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>1.0779667147498937e-05</val></last>
    <rng1>
      <x>967</x>
      <y>760</y>
      <val>2.9243646967248287e-09</val></rng1>
    <rng2>
      <x>1836</x>
      <y>62</y>
      <val>3.5729864684613111e-04</val></rng2></dst></ExpMat_Functions--Functions--scaleExp-1080-rows-of-1920-64F>
 <!-- resumed -->

<ExpMat_Functions--Functions--sumExp-1080-rows-of-1920-64F>
  <dst>
    <kind>65536</kind>
    <type>6</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>2</cols>
      <dt>d</dt>
      <data>
        5.3012937513901659e-01 32.</data></val></dst></ExpMat_Functions--Functions--sumExp-1080-rows-of-1920-64F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-307200-rows-of-2-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.2264481369660416e-09</min>
    <max>1.</max>
    <last>
      <x>1</x>
      <y>307199</y>
      <val>2.4584215907452744e-07</val></last>
    <rng1>
      <x>0</x>
      <y>272716</y>
      <val>9.9918442964553833e-01</val></rng1>
    <rng2>
      <x>1</x>
      <y>95269</y>
      <val>1.0666078509302679e-07</val></rng2></dst></ExpMat_Axes--Axes--softmax-307200-rows-of-2-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-307200-columns-of-2-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.0758104124496413e-09</min>
    <max>1.</max>
    <last>
      <x>307199</x>
      <y>1</y>
      <val>6.9000115843209642e-08</val></last>
    <rng1>
      <x>245978</x>
      <y>1</y>
      <val>1.0256354510784149e-01</val></rng1>
    <rng2>
      <x>2977</x>
      <y>0</y>
      <val>9.9267280101776123e-01</val></rng2></dst></ExpMat_Axes--Axes--softmax-307200-columns-of-2-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-262144-rows-of-21-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>4.2175296588453648e-10</min>
    <max>9.9969887733459473e-01</max>
    <last>
      <x>20</x>
      <y>262143</y>
      <val>2.6843365048989654e-04</val></last>
    <rng1>
      <x>13</x>
      <y>227373</y>
      <val>1.4579682610929012e-03</val></rng1>
    <rng2>
      <x>16</x>
      <y>107269</y>
      <val>2.4454178288578987e-02</val></rng2></dst></ExpMat_Axes--Axes--softmax-262144-rows-of-21-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-262144-columns-of-21-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>4.3869521904049691e-10</min>
    <max>9.9990755319595337e-01</max>
    <last>
      <x>262143</x>
      <y>20</y>
      <val>5.9280595451127738e-05</val></last>
    <rng1>
      <x>242357</x>
      <y>9</y>
      <val>3.1682338565587997e-02</val></rng1>
    <rng2>
      <x>87691</x>
      <y>3</y>
      <val>3.2175477826967835e-04</val></rng2></dst></ExpMat_Axes--Axes--softmax-262144-columns-of-21-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-8400-rows-of-80-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.1746342226958149e-10</min>
    <max>6.6582638025283813e-01</max>
    <last>
      <x>79</x>
      <y>8399</y>
      <val>2.0688721269834787e-04</val></last>
    <rng1>
      <x>70</x>
      <y>7595</y>
      <val>1.5273997560143471e-03</val></rng1>
    <rng2>
      <x>64</x>
      <y>4620</y>
      <val>7.9192133853211999e-05</val></rng2></dst></ExpMat_Axes--Axes--softmax-8400-rows-of-80-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-8400-columns-of-80-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.2226726015261988e-10</min>
    <max>7.2482579946517944e-01</max>
    <last>
      <x>8399</x>
      <y>79</y>
      <val>3.0133163090795279e-04</val></last>
    <rng1>
      <x>8252</x>
      <y>50</y>
      <val>2.9011757760599721e-06</val></rng1>
    <rng2>
      <x>2282</x>
      <y>44</y>
      <val>3.6876957892673090e-05</val></rng2></dst></ExpMat_Axes--Axes--softmax-8400-columns-of-80-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-16384-rows-of-150-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.2681435068717661e-10</min>
    <max>4.0923479199409485e-01</max>
    <last>
      <x>149</x>
      <y>16383</y>
      <val>2.1688074980374950e-07</val></last>
    <rng1>
      <x>100</x>
      <y>9556</y>
      <val>4.8433440724693355e-07</val></rng1>
    <rng2>
      <x>30</x>
      <y>3240</y>
      <val>1.8195588324942946e-07</val></rng2></dst></ExpMat_Axes--Axes--softmax-16384-rows-of-150-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-16384-columns-of-150-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.3651756114452240e-10</min>
    <max>3.5231041908264160e-01</max>
    <last>
      <x>16383</x>
      <y>149</y>
      <val>2.1609184841508977e-07</val></last>
    <rng1>
      <x>13518</x>
      <y>105</y>
      <val>4.1679776074943220e-08</val></rng1>
    <rng2>
      <x>14556</x>
      <y>87</y>
      <val>3.6668699188169285e-09</val></rng2></dst></ExpMat_Axes--Axes--softmax-16384-columns-of-150-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-777-rows-of-1000-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>3.0648008436662266e-11</min>
    <max>2.6624970138072968e-02</max>
    <last>
      <x>999</x>
      <y>776</y>
      <val>8.2908682525157928e-03</val></last>
    <rng1>
      <x>504</x>
      <y>55</y>
      <val>3.6185701901558787e-05</val></rng1>
    <rng2>
      <x>715</x>
      <y>166</y>
      <val>1.1273441486991942e-06</val></rng2></dst></ExpMat_Axes--Axes--softmax-777-rows-of-1000-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-777-columns-of-1000-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>3.1285991158869209e-11</min>
    <max>2.6273556053638458e-02</max>
    <last>
      <x>776</x>
      <y>999</y>
      <val>7.8614940866827965e-03</val></last>
    <rng1>
      <x>506</x>
      <y>98</y>
      <val>1.1739259207388386e-04</val></rng1>
    <rng2>
      <x>248</x>
      <y>743</y>
      <val>4.0181621585588800e-08</val></rng2></dst></ExpMat_Axes--Axes--softmax-777-columns-of-1000-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-1080-rows-of-1920-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.7837493634931256e-11</min>
    <max>1.3079999014735222e-02</max>
    <last>
      <x>1919</x>
      <y>1079</y>
      <val>7.7504455475718714e-06</val></last>
    <rng1>
      <x>1825</x>
      <y>449</y>
      <val>3.6237957079521266e-10</val></rng1>
    <rng2>
      <x>1000</x>
      <y>76</y>
      <val>2.2468224633485079e-03</val></rng2></dst></ExpMat_Axes--Axes--softmax-1080-rows-of-1920-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-1080-columns-of-1920-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.7727215528839935e-11</min>
    <max>1.3239348307251930e-02</max>
    <last>
      <x>1079</x>
      <y>1919</y>
      <val>6.9791649366379716e-06</val></last>
    <rng1>
      <x>1051</x>
      <y>1373</y>
      <val>5.9729882195824757e-06</val></rng1>
    <rng2>
      <x>443</x>
      <y>714</y>
      <val>2.2713278369224099e-08</val></rng2></dst></ExpMat_Axes--Axes--softmax-1080-columns-of-1920-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-4096-rows-of-4096-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>8.5931253432369736e-12</min>
    <max>5.6759426370263100e-03</max>
    <last>
      <x>4095</x>
      <y>4095</y>
      <val>5.5040641200321261e-06</val></last>
    <rng1>
      <x>3339</x>
      <y>1249</y>
      <val>3.7448451450927678e-08</val></rng1>
    <rng2>
      <x>996</x>
      <y>1493</y>
      <val>3.0667593464706044e-11</val></rng2></dst></ExpMat_Axes--Axes--softmax-4096-rows-of-4096-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-4096-columns-of-4096-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>8.5851907180578557e-12</min>
    <max>5.6776623241603374e-03</max>
    <last>
      <x>4095</x>
      <y>4095</y>
      <val>4.7681637624918949e-06</val></last>
    <rng1>
      <x>3544</x>
      <y>1017</y>
      <val>5.0709164867157597e-08</val></rng1>
    <rng2>
      <x>379</x>
      <y>1458</y>
      <val>5.3140358780012775e-09</val></rng2></dst></ExpMat_Axes--Axes--softmax-4096-columns-of-4096-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-3-rows-of-100000-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>4.1202517743130218e-13</min>
    <max>2.0182877779006958e-04</max>
    <last>
      <x>99999</x>
      <y>2</y>
      <val>4.3363176160937655e-08</val></last>
    <rng1>
      <x>65492</x>
      <y>1</y>
      <val>1.2035501413265592e-06</val></rng1>
    <rng2>
      <x>34952</x>
      <y>2</y>
      <val>6.8700767297258380e-11</val></rng2></dst></ExpMat_Axes--Axes--softmax-3-rows-of-100000-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-3-columns-of-100000-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>4.0232509164461749e-13</min>
    <max>2.0540443074423820e-04</max>
    <last>
      <x>2</x>
      <y>99999</y>
      <val>4.4581852876035555e-08</val></last>
    <rng1>
      <x>1</x>
      <y>29164</y>
      <val>2.1284367601737131e-09</val></rng1>
    <rng2>
      <x>2</x>
      <y>3470</y>
      <val>9.9765584309352562e-06</val></rng2></dst></ExpMat_Axes--Axes--softmax-3-columns-of-100000-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-64-rows-of-32000-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.2471940797828540e-12</min>
    <max>6.4422900322824717e-04</max>
    <last>
      <x>31999</x>
      <y>63</y>
      <val>3.1373414977053926e-10</val></last>
    <rng1>
      <x>29825</x>
      <y>39</y>
      <val>7.7432865452919941e-08</val></rng1>
    <rng2>
      <x>11302</x>
      <y>16</y>
      <val>2.6231087614514426e-12</val></rng2></dst></ExpMat_Axes--Axes--softmax-64-rows-of-32000-32F>
 <!-- resumed -->

<ExpMat_Axes--Axes--softmax-64-columns-of-32000-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.2444541924727659e-12</min>
    <max>6.5655354410409927e-04</max>
    <last>
      <x>63</x>
      <y>31999</y>
      <val>3.1211233597616683e-10</val></last>
    <rng1>
      <x>33</x>
      <y>25572</y>
      <val>4.1379603743507687e-08</val></rng1>
    <rng2>
      <x>27</x>
      <y>121</y>
      <val>3.4177885390818119e-04</val></rng2></dst></ExpMat_Axes--Axes--softmax-64-columns-of-32000-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-1-rows-of-2-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>2</cols>
      <dt>f</dt>
      <data>
        8.18440855e-01 1.81559145e-01</data></val></dst></ExpMat_SmallCalls--SmallCalls--softmax-1-rows-of-2-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-1-rows-of-8-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>8</cols>
      <dt>f</dt>
      <data>
        7.91024506e-01 1.75477237e-01 5.64544462e-04 1.34198572e-02
        1.14408380e-03 2.46760919e-05 1.58624352e-05 1.83292497e-02</data></val></dst></ExpMat_SmallCalls--SmallCalls--softmax-1-rows-of-8-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-1-rows-of-16-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <val type_id="opencv-matrix">
      <rows>1</rows>
      <cols>16</cols>
      <dt>f</dt>
      <data>
        8.31783225e-04 1.84518969e-04 5.93633445e-07 1.41113360e-05
        1.20303446e-06 2.59475659e-08 1.66797722e-08 1.92736916e-05
        2.57364583e-08 3.01009580e-03 9.37240952e-09 1.57287737e-04
        8.17320167e-09 9.60803032e-01 8.72651924e-07 3.49772684e-02</data></val></dst></ExpMat_SmallCalls--SmallCalls--softmax-1-rows-of-16-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-1-rows-of-1000-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>4.8478106945415433e-11</min>
    <max>2.3060223087668419e-02</max>
    <last>
      <x>999</x>
      <y>0</y>
      <val>7.4782839510589838e-04</val></last>
    <rng1>
      <x>880</x>
      <y>0</y>
      <val>2.7940780000790255e-06</val></rng1>
    <rng2>
      <x>577</x>
      <y>0</y>
      <val>1.0843855307030026e-06</val></rng2></dst></ExpMat_SmallCalls--SmallCalls--softmax-1-rows-of-1000-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-100-rows-of-2-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>8.5066362842667331e-09</min>
    <max>1.</max>
    <last>
      <x>1</x>
      <y>99</y>
      <val>1.0928044095635414e-02</val></last>
    <rng1>
      <x>1</x>
      <y>19</y>
      <val>2.1335946803446859e-04</val></rng1>
    <rng2>
      <x>1</x>
      <y>35</y>
      <val>9.9949365854263306e-01</val></rng2></dst></ExpMat_SmallCalls--SmallCalls--softmax-100-rows-of-2-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-100-rows-of-8-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.2536406074635806e-09</min>
    <max>9.9985402822494507e-01</max>
    <last>
      <x>7</x>
      <y>99</y>
      <val>3.8481837805193209e-07</val></last>
    <rng1>
      <x>6</x>
      <y>95</y>
      <val>5.1003126427531242e-03</val></rng1>
    <rng2>
      <x>2</x>
      <y>59</y>
      <val>9.7900480031967163e-03</val></rng2></dst></ExpMat_SmallCalls--SmallCalls--softmax-100-rows-of-8-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-100-rows-of-16-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>1.0428911068061097e-09</min>
    <max>9.8901605606079102e-01</max>
    <last>
      <x>15</x>
      <y>99</y>
      <val>3.5166412591934204e-02</val></last>
    <rng1>
      <x>2</x>
      <y>19</y>
      <val>1.9819675013422966e-02</val></rng1>
    <rng2>
      <x>3</x>
      <y>67</y>
      <val>1.8700799046200700e-05</val></rng2></dst></ExpMat_SmallCalls--SmallCalls--softmax-100-rows-of-16-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-100-rows-of-1000-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>3.3801825921608852e-11</min>
    <max>2.4629876017570496e-02</max>
    <last>
      <x>999</x>
      <y>99</y>
      <val>5.5706314014969394e-06</val></last>
    <rng1>
      <x>821</x>
      <y>55</y>
      <val>8.3185117691755295e-03</val></rng1>
    <rng2>
      <x>109</x>
      <y>53</y>
      <val>2.2990852812654339e-06</val></rng2></dst></ExpMat_SmallCalls--SmallCalls--softmax-100-rows-of-1000-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-10000-rows-of-2-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.6181132817271191e-09</min>
    <max>1.</max>
    <last>
      <x>1</x>
      <y>9999</y>
      <val>4.8542719334363937e-02</val></last>
    <rng1>
      <x>1</x>
      <y>5168</y>
      <val>1.8918884452432394e-03</val></rng1>
    <rng2>
      <x>0</x>
      <y>9904</y>
      <val>9.5480334758758545e-01</val></rng2></dst></ExpMat_SmallCalls--SmallCalls--softmax-10000-rows-of-2-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-10000-rows-of-8-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>8.6826767997649767e-10</min>
    <max>9.9999833106994629e-01</max>
    <last>
      <x>7</x>
      <y>9999</y>
      <val>2.1630775928497314e-01</val></last>
    <rng1>
      <x>2</x>
      <y>4539</y>
      <val>8.9982455968856812e-01</val></rng1>
    <rng2>
      <x>2</x>
      <y>2632</y>
      <val>4.8848748207092285e-01</val></rng2></dst></ExpMat_SmallCalls--SmallCalls--softmax-10000-rows-of-8-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-10000-rows-of-16-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>6.4712213365680782e-10</min>
    <max>9.9984544515609741e-01</max>
    <last>
      <x>15</x>
      <y>9999</y>
      <val>4.2318624764448032e-06</val></last>
    <rng1>
      <x>7</x>
      <y>2167</y>
      <val>1.1540405452251434e-01</val></rng1>
    <rng2>
      <x>7</x>
      <y>4595</y>
      <val>2.6815914679900743e-05</val></rng2></dst></ExpMat_SmallCalls--SmallCalls--softmax-10000-rows-of-16-32F>
 <!-- resumed -->

<ExpMat_SmallCalls--SmallCalls--softmax-10000-rows-of-1000-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>3.0625935815153937e-11</min>
    <max>2.9425881803035736e-02</max>
    <last>
      <x>999</x>
      <y>9999</y>
      <val>4.9957633018493652e-03</val></last>
    <rng1>
      <x>634</x>
      <y>5871</y>
      <val>2.4642668461360984e-10</val></rng1>
    <rng2>
      <x>599</x>
      <y>589</y>
      <val>3.3224842045456171e-03</val></rng2></dst></ExpMat_SmallCalls--SmallCalls--softmax-10000-rows-of-1000-32F>
 <!-- resumed -->

<ExpMat_OnceAFrame--OnceAFrame--softmax-1-rows-of-1000-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>4.8478106945415433e-11</min>
    <max>2.3060223087668419e-02</max>
    <last>
      <x>999</x>
      <y>0</y>
      <val>7.4782839510589838e-04</val></last>
    <rng1>
      <x>515</x>
      <y>0</y>
      <val>9.0441477368585765e-05</val></rng1>
    <rng2>
      <x>948</x>
      <y>0</y>
      <val>7.5575755909085274e-03</val></rng2></dst></ExpMat_OnceAFrame--OnceAFrame--softmax-1-rows-of-1000-32F>
 <!-- resumed -->

<ExpMat_OnceAFrame--OnceAFrame--softmax-100-rows-of-80-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.8382365901968853e-10</min>
    <max>5.0972372293472290e-01</max>
    <last>
      <x>79</x>
      <y>99</y>
      <val>3.3080483262892812e-05</val></last>
    <rng1>
      <x>52</x>
      <y>22</y>
      <val>1.3323277592292015e-08</val></rng1>
    <rng2>
      <x>70</x>
      <y>10</y>
      <val>2.8504205401986837e-03</val></rng2></dst></ExpMat_OnceAFrame--OnceAFrame--softmax-100-rows-of-80-32F>
 <!-- resumed -->

<ExpMat_OnceAFrame--OnceAFrame--softmax-1917-rows-of-91-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.0710130832490847e-10</min>
    <max>6.0855734348297119e-01</max>
    <last>
      <x>90</x>
      <y>1916</y>
      <val>8.4776090147897776e-08</val></last>
    <rng1>
      <x>18</x>
      <y>1030</y>
      <val>4.6283141273306683e-05</val></rng1>
    <rng2>
      <x>12</x>
      <y>1359</y>
      <val>9.9290694777209865e-08</val></rng2></dst></ExpMat_OnceAFrame--OnceAFrame--softmax-1917-rows-of-91-32F>
 <!-- resumed -->

<ExpMat_OnceAFrame--OnceAFrame--softmax-8400-rows-of-80-32F>
  <dst>
    <kind>65536</kind>
    <type>5</type>
    <min>2.1746342226958149e-10</min>
    <max>6.6582638025283813e-01</max>
    <last>
      <x>79</x>
      <y>8399</y>
      <val>2.0688721269834787e-04</val></last>
    <rng1>
      <x>63</x>
      <y>3209</y>
      <val>1.6472500283271074e-04</val></rng1>
    <rng2>
      <x>65</x>
      <y>7969</y>
      <val>5.4142778935784008e-06</val></rng2></dst></ExpMat_OnceAFrame--OnceAFrame--softmax-8400-rows-of-80-32F>
</opencv_storage>
