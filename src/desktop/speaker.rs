//! The sound device. With none there is silence, and no error.

use crate::app::Tap;
use crate::app::mixer::{CHANNELS, RATE};

/// Frames that a device keeps in hand: 80 ms, which outlasts the hiccups of a busy machine.
const PERIOD: u32 = 3528;

#[cfg(not(target_os = "linux"))]
pub use elsewhere::Speaker;
#[cfg(target_os = "linux")]
pub use linux::Speaker;

#[cfg(target_os = "linux")]
mod linux {
    use super::{CHANNELS, PERIOD, RATE, Tap};
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    /// Sound stops when it is dropped.
    pub struct Speaker {
        _device: Box<dyn std::any::Any>,
    }

    impl Speaker {
        pub fn open(tap: Tap) -> Option<Speaker> {
            // ALSA prints a page of complaints on a machine with no sound card.
            let _quiet = gag::Gag::stderr();
            let mut builder = DeviceBuilder::playback().f32();
            builder.playback_channels(CHANNELS.get().into()).sample_rate(RATE.get().try_into().ok()?);
            builder.period_size_frames(PERIOD);
            let mut device = builder.with_callback(move |_, out| tap.fill(out)).ok()?;
            device.device_start().ok()?;
            Some(Speaker { _device: Box::new(device) })
        }

        /// The sound server follows a change of device by itself.
        pub fn tend(&mut self) {}
    }
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use super::{CHANNELS, PERIOD, RATE, Tap};
    use crate::sim::TICKS_PER_SECOND;
    use rodio::cpal::traits::{DeviceTrait, HostTrait};
    use rodio::cpal::{BufferSize, DeviceId, default_host};
    use rodio::{DeviceSinkBuilder, MixerDeviceSink};
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    pub struct Speaker {
        tap: Tap,
        open: Option<(MixerDeviceSink, Option<DeviceId>)>,
        has_failed: Arc<AtomicBool>,
        ticks: u32,
    }

    impl Speaker {
        pub fn open(tap: Tap) -> Option<Speaker> {
            let mut speaker = Speaker { tap, open: None, has_failed: Arc::default(), ticks: 0 };
            speaker.open = speaker.open_default();
            Some(speaker)
        }

        fn open_default(&self) -> Option<(MixerDeviceSink, Option<DeviceId>)> {
            let device = default_host().default_output_device()?;
            let (id, has_failed, tap) = (device.id().ok(), self.has_failed.clone(), self.tap.clone());
            let builder =
                DeviceSinkBuilder::from_device(device).ok()?.with_buffer_size(BufferSize::Fixed(PERIOD));
            let builder = builder.with_error_callback(move |_| has_failed.store(true, Ordering::Relaxed));
            let mut sink = builder.open_sink_or_fallback().ok()?;
            sink.log_on_drop(false);
            let blocks = std::iter::repeat_with(move || {
                let mut block = vec![0.0; 1024];
                tap.fill(&mut block);
                rodio::buffer::SamplesBuffer::new(CHANNELS, RATE, block)
            });
            sink.mixer().add(rodio::source::from_iter(blocks));
            Some((sink, id))
        }

        /// Call this on each tick. Once a second it looks whether the device has gone, or another is now the default.
        pub fn tend(&mut self) {
            self.ticks = (self.ticks + 1) % TICKS_PER_SECOND;
            if self.ticks != 0 {
                return;
            }
            let wanted = default_host().default_output_device().and_then(|device| device.id().ok());
            let is_stale = self.open.as_ref().is_none_or(|(_, id)| *id != wanted);
            if self.has_failed.swap(false, Ordering::Relaxed) || is_stale {
                self.open = None;
                self.open = self.open_default();
            }
        }
    }
}
