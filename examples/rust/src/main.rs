//! Loads an embedded bundle through oclc's C API, and runs its kernel.

mod opencl;

use opencl::Handle;
use std::ffi::CStr;
use std::os::raw::{c_char, c_int};
use std::ptr::null_mut;

#[repr(C)]
struct Bundle {
    data: *const u8,
    size: usize,
}

extern "C" {
    fn oclc_load(context: Handle, device: Handle, bundle: Bundle, request: Handle, result: *mut Handle) -> c_int;
    fn oclc_result_message(result: Handle) -> *const c_char;
    fn oclc_result_take_program(result: Handle) -> Handle;
    fn oclc_result_destroy(result: Handle);
}

/// Returns a built `cl_program`, or why there is none.
unsafe fn load(context: Handle, device: Handle, bytes: &[u8]) -> Result<Handle, String> {
    let bundle = Bundle { data: bytes.as_ptr(), size: bytes.len() };
    let mut result = null_mut();
    let outcome = match oclc_load(context, device, bundle, null_mut(), &mut result) {
        0 => Ok(oclc_result_take_program(result)),
        _ => Err(CStr::from_ptr(oclc_result_message(result)).to_string_lossy().into_owned()),
    };
    oclc_result_destroy(result);
    outcome
}

fn main() -> Result<(), String> {
    let bundle = include_bytes!(concat!(env!("OUT_DIR"), "/squares.oclb"));
    let mut squares = [0; 6];
    unsafe {
        let (context, device) = opencl::first_device()?;
        let program = load(context, device, bundle)?;
        opencl::fill(context, device, program, "squares", &mut squares)?;
    }
    println!("{squares:?}");
    Ok(())
}
